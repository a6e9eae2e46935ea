// The projector's page: how to join, the standings, the best game now being played, and the winners.

import { Connection } from "./connection.js";
import { byId, byIdAs, setText } from "./dom.js";
import { fit } from "./fit.js";
import { clock, figure } from "./format.js";
import { onLanguageChange, startLanguage } from "./language.js";
import { Schedule } from "./schedule.js";
import { Stage } from "./stage.js";
import { showStandings } from "./standings.js";
import { showWinners } from "./winners.js";
import { t } from "./words.js";

const TICK_MS = 200;
const DEADLINES = {
  early: t("screen-opens-in"),
  open: t("time-left"),
  closing: t("screen-last-entries"),
  closed: t("screen-contest"),
};
const INVITATIONS = {
  early: t("screen-scan-to-play"),
  open: t("screen-scan-to-play"),
  closing: t("screen-scan-to-enter"),
  closed: t("screen-scan-to-see"),
};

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
      return follow(message.none ? null : (message.nickname ?? t("screen-challenger")));
    case "g":
      return stage.apply(message);
  }
}

/** @param {import("./protocol.js").Hello} hello */
function greet(hello) {
  showTitle(hello.title);
  setText("address", hello.url?.replace(/^https?:\/\/|\/$/g, "") ?? "");
  byId("link-lost").hidden = true;
  stage.gameMs = hello.game_ms;
  schedule.set(hello);
  // Asked for at every greeting, as a restarted server may have another address.
  qr.src = `/qr.svg?${Date.now()}`;
  fitText();
}

/** @param {import("./words.js").Phrase} title */
function showTitle(title) {
  for (const id of ["tab-title", "title"]) setText(id, title);
}

/** @param {import("./words.js").Phrase | null} name Whose game to show, if anyone is playing. */
function follow(name) {
  setText("leader", name ?? t("screen-nobody"));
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
  const { state, ms, isOver } = schedule.now();
  byId("deadline").hidden = state === "open" && !Number.isFinite(ms);
  setText("deadline-label", DEADLINES[state]);
  setText("deadline-time", state === "closed" ? t("screen-contest-over") : clock(ms));
  setText("standings-label", state === "closed" ? t("screen-final-standings") : t("leaderboard"));
  document.body.classList.toggle("over", isOver);
  byId("closed").hidden = !isOver;
  byId("crowd").hidden = isOver;
  // It stays up after closing, since players enter and learn of a win on their own page.
  byId("invitation").hidden = !hasQr;
  setText("invitation-heading", INVITATIONS[state]);
  byId("no-qr").hidden = isOver || hasQr !== false;
  setText("closed-note", state === "closed" ? t("thanks") : t("screen-enter-now"));
  setText("no-standings", isOver ? t("leaderboard-nobody") : t("leaderboard-empty"));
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
onLanguageChange(fitText);
startLanguage();
showTitle(t("page-title"));
setText("leader", t("screen-nobody"));
tick();
keepAwake();
stage.game.runClock(true);
setInterval(tick, TICK_MS);
new Connection(() => "/ws/screen", { message: receive, lost }).open();
