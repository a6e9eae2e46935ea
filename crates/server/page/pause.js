// The sheet over a paused game.

import { byId, guardBriefly, onClick, setText } from "./dom.js";
import { clock, figure } from "./format.js";

/** @param {() => void} quit */
export function listenToQuit(quit) {
  onClick("quit", () => {
    askToQuit(true);
    guardBriefly(byId("quitting"));
  });
  onClick("really-quit", quit);
}

/** @param {import("./protocol.js").Paused} paused */
export function showPause({ score, lines, game_ms }) {
  setText("pause-score", figure(score));
  setText("pause-lines", figure(lines));
  setText("pause-time", clock(game_ms));
  askToQuit(false);
}

/** @param {boolean} isAsking */
function askToQuit(isAsking) {
  byId("quit").hidden = isAsking;
  byId("quitting").hidden = !isAsking;
}
