// The player's page: which view is up, and what each message and key does to it.

import { Connection, jittered } from "./connection.js";
import { Controls } from "./controls.js";
import { byId, byIdAs, guardBriefly, onClick, setText } from "./dom.js";
import { clock } from "./format.js";
import { listenToKeys } from "./keyboard.js";
import { startLanguage } from "./language.js";
import { Lobby } from "./lobby.js";
import { listenToQuit, showPause } from "./pause.js";
import { askQuestion, choose, showVerdict } from "./question.js";
import { Stage } from "./stage.js";
import { listenToButtons, listenToGestures } from "./touch.js";
import { t } from "./words.js";

/**
 * An element with `data-views` is shown in the views that it lists.
 * @typedef {"lobby" | "results" | "busy" | "replaced"} HomeView
 * @typedef {"countdown" | "playing" | "paused" | "question" | "verdict" | "offline"} GameView
 * @typedef {HomeView | GameView} View
 */

const TICK_MS = 100;
/** The end of a countdown belongs to the board, even if a verdict is still being read. */
const BOARD_BEFORE_PLAY_MS = 1600;
const BUSY_RETRY_MS = 3000;
/** If a game is still there, its phase comes this soon after the greeting. */
const PHASE_AFTER_GREETING_MS = 500;
const TAB = Math.random().toString(36).slice(2);

/** @type {View} */
let view = "lobby";
/** What the present view counts down to, and from how far. */
let wait = { until: 0, ms: 1 };
let connected = false;
let retrying = false;
let viewTimer = 0;
let usedAt = Date.now();

const stage = new Stage();
const connection = new Connection(() => `/ws?tab=${TAB}&idle_ms=${Math.max(0, Date.now() - usedAt)}`, { message: receive, lost });
const controls = new Controls((action) => connection.send(action));
const lobby = new Lobby(reconnect);

// The browser tests read these to see the board that they play on.
export { controls, stage };

/** @param {View} next */
function show(next) {
  clearTimeout(viewTimer);
  const isChange = view !== next;
  view = next;
  document.body.dataset.view = view;
  for (const part of document.querySelectorAll("[data-views]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-views")?.split(" ").includes(view));
  }
  const sheet = document.querySelector(".sheet:not([hidden]) > .panel");
  if (sheet instanceof HTMLElement && isChange && view !== "verdict") {
    sheet.parentElement?.scrollTo(0, 0);
    guardBriefly(sheet);
  }
  // A button that kept the focus would take Space for itself.
  if (inGame() && document.activeElement instanceof HTMLElement) document.activeElement.blur();
  controls.enable(view === "playing");
  stage.game.runClock(view === "playing");
  if (view === "paused" || view === "offline" || !inGame()) stage.conceal();
  if (view === "lobby" || view === "results") void lobby.refresh();
  tick();
}

function inGame() {
  return !byId("game").hidden;
}

/** @param {import("./protocol.js").Message} message */
function receive(message) {
  switch (message.t) {
    case "hello":
      return greet(message);
    case "g":
      controls.see(message);
      return stage.apply(message);
    case "phase":
      return enter(message);
    case "verdict":
      showVerdict(message);
      return show("verdict");
    case "refused":
      return refuse(message);
    case "replaced":
      // Coming back unasked would have two tabs taking the game from each other for ever.
      connection.close();
      return show("replaced");
  }
}

/** @param {import("./protocol.js").Hello} hello */
function greet(hello) {
  lobby.greet(hello);
  stage.gameMs = hello.game_ms;
  const returning = !connected;
  connected = true;
  if (returning && view === "busy") start();
  if (returning && view === "lobby" && lobby.recallResult()) show("results");
  if (returning && view === "offline") viewTimer = setTimeout(() => void catchUp(), PHASE_AFTER_GREETING_MS);
  tick();
}

/** There is no game to go on with, so this shows how the last one ended. */
async function catchUp() {
  await lobby.refresh();
  if (connected && view === "offline") show(lobby.recallResult() ? "results" : "lobby");
}

/** @param {import("./protocol.js").Phase} phase */
function enter(phase) {
  if ("ms" in phase) wait = { until: performance.now() + phase.ms, ms: phase.ms };
  if (phase.phase === "over") {
    lobby.showResult(phase);
    show("results");
    scrollTo(0, 0);
    if (retrying) start();
    retrying = false;
  } else if (phase.phase === "countdown" && view === "verdict") {
    viewTimer = setTimeout(() => show("countdown"), phase.ms - BOARD_BEFORE_PLAY_MS);
  } else {
    if (phase.phase === "question") askQuestion(phase, (choice) => connection.send({ t: "answer", choice }));
    if (phase.phase === "paused") showPause(phase);
    show(phase.phase);
  }
  if (document.hidden) pause();
}

/** @param {import("./protocol.js").Refused} refusal */
function refuse({ why, sentence, retry_ms, position }) {
  const message = t(sentence.id, sentence.values);
  if (why === "busy") {
    setText("queue-position", position === 1 ? t("queue-next") : t("queue-place", { place: position ?? 1 }));
    setText("queue-reason", message);
    show("busy");
    // Asking again keeps the place, and brings news of it.
    viewTimer = setTimeout(start, jittered(retry_ms ?? BUSY_RETRY_MS));
    return;
  }
  if (view === "busy") show("lobby");
  setText("toast", message);
  byId("toast").animate({ opacity: [1, 1, 1, 1, 0] }, 5000);
}

function lost() {
  connected = retrying = false;
  controls.connectionLost();
  if (inGame()) show("offline");
}

function reconnect() {
  lost();
  show("lobby");
  connection.open();
}

function start() {
  connection.send({ t: "start" });
}

function pause() {
  if (view === "playing" || view === "countdown" || view === "verdict") connection.send({ t: "pause" });
}

function resume() {
  connection.send({ t: "resume" });
}

function quit() {
  connection.send({ t: "quit" });
}

function retry() {
  if (view !== "playing" && view !== "paused") return;
  retrying = true;
  quit();
}

function stopWaiting() {
  quit();
  show("lobby");
}

/** @param {string} code */
function shortcut(code) {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code);
  if (view === "question" && digit) {
    choose(Number(digit[1]) - 1);
  } else if (view === "paused" && (code === "Enter" || code === "Escape")) {
    resume();
  } else if ((view === "lobby" || view === "results") && code === "Enter") {
    byId("play").click();
  } else if (view === "replaced" && code === "Enter") {
    reconnect();
  } else if (code === "Escape") {
    if (view === "busy") stopWaiting();
    else pause();
  }
}

/** Moves every clock on. */
function tick() {
  const left = Math.max(0, wait.until - performance.now());
  if (view === "countdown") setText("count", String(Math.max(1, Math.ceil(left / 1000))));
  if (view === "paused") setText("pause-left", clock(left));
  if (view === "question") {
    setText("question-left", clock(left));
    byId("question-bar").style.width = `${(100 * left) / wait.ms}%`;
  }
  if (view === "playing") stage.showTime();
  if (!inGame()) lobby.showSchedule(connected);
}

for (const help of document.querySelectorAll(".help")) {
  help.append(byIdAs("help", HTMLTemplateElement).content.cloneNode(true));
}
startLanguage();
for (const use of ["pointerdown", "keydown"]) addEventListener(use, () => (usedAt = Date.now()), true);
onClick("play", start);
onClick("pause", pause);
onClick("resume", resume);
listenToQuit(quit);
onClick("stop-waiting", stopWaiting);
onClick("take-back", reconnect);
document.addEventListener("visibilitychange", () => document.hidden && pause());
listenToKeys(controls, { inGame, shortcut, retry });
listenToButtons(controls);
listenToGestures(byId("game"), controls);
setInterval(tick, TICK_MS);
reconnect();
