// The projector's page: how to join, the standings, and the best game now being played.

import { Connection } from "./connection.js";
import { byId, byIdAs, setText } from "./dom.js";
import { clock, figure } from "./format.js";
import { Schedule } from "./schedule.js";
import { Stage } from "./stage.js";
import { showStandings } from "./standings.js";

const TICK_MS = 200;
/** A longer title is set smaller, so that it fits its one line. */
const TITLE_LETTERS = 28;

const stage = new Stage();
const schedule = new Schedule();
const qr = byIdAs("qr", HTMLImageElement);

/** @param {import("./protocol.js").Message} message */
function receive(message) {
  switch (message.t) {
    case "hello":
      return greet(message);
    case "standings":
      setText("playing", figure(message.playing));
      return showStandings(message.standings);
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
  byId("title").style.fontSize = `${Math.min(1, TITLE_LETTERS / hello.title.length)}em`;
  setText("address", hello.url?.replace(/^https?:\/\/|\/$/g, "") ?? "");
  byId("link-lost").hidden = true;
  stage.gameMs = hello.game_ms;
  schedule.set(hello);
  // Asked for at every greeting, as a restarted server may have another address.
  qr.src = `/qr.svg?${Date.now()}`;
}

/** @param {string | null} name Whose game to show, if anyone is playing. */
function follow(name) {
  setText("leader", name ?? "Nobody is playing");
  byId("live").classList.toggle("idle", name === null);
  if (name === null) stage.apply({ t: "g", full: true, s: 0, l: 0, v: 1, ms: 0 });
}

function lost() {
  byId("link-lost").hidden = false;
  follow(null);
}

function tick() {
  const { state, ms } = schedule.now();
  byId("deadline").hidden = state === "open" && !Number.isFinite(ms);
  setText("deadline-label", { early: "Opens in", open: "Time left", closing: "Last entries", closed: "Contest" }[state]);
  setText("deadline-time", state === "closed" ? "Closed" : clock(ms));
  setText("standings-label", state === "closed" ? "Final standings" : "Leaderboard");
  const invitations = { early: "Scan to play", open: "Scan to play", closing: "Enter your score", closed: "Thank you" };
  setText("invitation-heading", invitations[state]);
  stage.showTime();
}

for (const outcome of ["load", "error"]) {
  qr.addEventListener(outcome, () => {
    byId("invitation").hidden = outcome === "error";
    byId("no-qr").hidden = outcome === "load";
  });
}
stage.game.runClock(true);
setInterval(tick, TICK_MS);
new Connection("/ws/screen", { message: receive, lost }).open();
