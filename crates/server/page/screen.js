// The projector's page: how to join, the standings, the best game now being played, and the winners.

import { Connection } from "./connection.js";
import { byId, byIdAs, setText } from "./dom.js";
import { fit } from "./fit.js";
import { clock, figure } from "./format.js";
import { Schedule } from "./schedule.js";
import { Stage } from "./stage.js";
import { showStandings } from "./standings.js";
import { showWinners } from "./winners.js";

const TICK_MS = 200;

const stage = new Stage();
const schedule = new Schedule();
const qr = byIdAs("qr", HTMLImageElement);
/** @type {boolean | undefined} */
let hasQr;
let shownState = "";

/** @param {import("./protocol.js").Message} message */
function receive(message) {
  switch (message.t) {
    case "hello":
      return greet(message);
    case "standings":
      setText("playing", figure(message.playing));
      if (showStandings(message.standings, [])) fitText();
      return;
    case "winners":
      showWinners(message);
      return fitText();
    case "leader":
      return follow(message.none ? null : (message.nickname ?? "A new challenger"));
    case "g":
      return stage.apply(message);
  }
}

/** @param {import("./protocol.js").Hello} hello */
function greet(hello) {
  document.title = hello.title;
  setText("title", hello.title);
  setText("address", hello.url?.replace(/^https?:\/\/|\/$/g, "") ?? "");
  byId("link-lost").hidden = true;
  stage.gameMs = hello.game_ms;
  schedule.set(hello);
  // Asked for at every greeting, as a restarted server may have another address.
  qr.src = `/qr.svg?${Date.now()}`;
  fitText();
}

/** @param {string | null} name Whose game to show, if anyone is playing. */
function follow(name) {
  setText("leader", name ?? "Nobody is playing");
  byId("live").classList.toggle("idle", name === null);
  fit(byId("leader"));
  if (name === null) stage.apply({ t: "g", full: true, s: 0, l: 0, v: 1, ms: 0 });
}

function lost() {
  byId("link-lost").hidden = false;
  follow(null);
  showWinners({ winners: [], to_come: 0 });
}

function fitText() {
  document.querySelectorAll("#title, #leader, .name").forEach(fit);
}

/** Browsers offer this over HTTPS and on the server's own machine, and take it back whenever the page is hidden. */
function keepAwake() {
  if (!document.hidden && "wakeLock" in navigator) navigator.wakeLock.request("screen").catch(console.warn);
}

function tick() {
  const { state, ms } = schedule.now();
  byId("deadline").hidden = state === "open" && !Number.isFinite(ms);
  setText("deadline-label", { early: "Opens in", open: "Time left", closing: "Last entries", closed: "Contest" }[state]);
  setText("deadline-time", state === "closed" ? "Closed" : clock(ms));
  setText("standings-label", state === "closed" ? "Final standings" : "Leaderboard");
  const isOver = state === "closing" || state === "closed";
  document.body.classList.toggle("over", isOver);
  byId("closed").hidden = !isOver;
  byId("crowd").hidden = isOver;
  // It stays up after closing, since players enter and learn of a win on their own page.
  byId("invitation").hidden = !hasQr;
  const purpose = { early: "play", open: "play", closing: "enter", closed: "see if you won" }[state];
  setText("invitation-heading", `Scan to ${purpose}`);
  byId("no-qr").hidden = isOver || hasQr !== false;
  setText("closed-note", state === "closed" ? "Thank you for playing!" : "Played already? Enter your score now.");
  setText("no-standings", isOver ? "Nobody has entered." : "No scores yet. Be the first!");
  if (state !== shownState) fitText();
  shownState = state;
  stage.showTime();
}

for (const outcome of ["load", "error"]) {
  qr.addEventListener(outcome, () => (hasQr = outcome === "load"));
}
document.addEventListener("visibilitychange", keepAwake);
addEventListener("resize", fitText);
document.fonts.addEventListener("loadingdone", fitText);
keepAwake();
stage.game.runClock(true);
setInterval(tick, TICK_MS);
new Connection(() => "/ws/screen", { message: receive, lost }).open();
