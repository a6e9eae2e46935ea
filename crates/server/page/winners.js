// The winners on the projector.

import { byId, create, setText } from "./dom.js";
import { figure } from "./format.js";
import { t } from "./words.js";

const MOST_IN_A_COLUMN = 8;

/** @type {Set<number>} The places that have had their moment. */
let shown = new Set();

/** @param {Omit<import("./protocol.js").Winners, "t">} news */
export function showWinners({ winners, to_come }) {
  const count = winners.length + to_come;
  byId("podium").hidden = count === 0;
  document.body.classList.toggle("revealing", count > 0);
  setText("podium-heading", t("screen-winners", { count }));
  // Places are revealed from the last, so those to come are the first.
  const awaited = Array.from({ length: to_come }, () => create("li", "awaited", "?"));
  const revealed = winners.map(({ place, nickname, score }) => {
    const row = create("li", shown.has(place) ? "" : "arriving");
    const rank = create("span", "rank", t("screen-winner-place", { place }));
    row.append(rank, create("bdi", "name", nickname), create("b", "", figure(score)));
    return row;
  });
  shown = new Set(winners.map(({ place }) => place));
  const columns = Math.ceil(Math.sqrt(count / MOST_IN_A_COLUMN)) || 1;
  byId("winners").style.setProperty("--rows", String(Math.ceil(count / columns)));
  byId("winners").style.setProperty("--columns", String(columns));
  byId("winners").replaceChildren(...awaited, ...revealed);
}
