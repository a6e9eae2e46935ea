import { Account, fetchJson } from "./account.js";
import { jittered } from "./connection.js";
import { byId, byIdAs, guardBriefly, setText } from "./dom.js";
import { Entry } from "./entry.js";
import { clock, counted, figure, ordinal } from "./format.js";
import { Schedule } from "./schedule.js";
import { showStandings } from "./standings.js";
import { Ticket } from "./ticket.js";

const POLL_MS = 4000;
/** The server works the standings out again within half a second of a change. */
const SETTLE_MS = 700;

/** @type {Record<import("./protocol.js").Ending, string>} */
const ENDINGS = {
  time: "Time is up",
  "top-out": "Topped out",
  quit: "Game ended",
  pause: "Out of pause time",
  closed: "Ended at closing time",
  fault: "Server fault · what was saved counts",
};

/** All that a player sees between games: the invitation or the last result, their entry and the leaderboard. */
export class Lobby {
  #schedule = new Schedule();
  #account = new Account();
  #entry = new Entry(this.#account, () => this.#followChange());
  #ticket;
  /** @type {{ standings: import("./protocol.js").Standing[], winners: import("./protocol.js").Winner[] }} */
  #leaderboard = { standings: [], winners: [] };
  #gameMs = 0;

  /** @param {() => void} handedOver Called when the browser has become another player. */
  constructor(handedOver) {
    this.#ticket = new Ticket(this.#account, () => {
      this.#entry.reset();
      handedOver();
    });
    this.#account.onChange((me) => this.#showAccount(me));
    void this.#poll();
  }

  /** @param {import("./protocol.js").Hello} hello */
  greet(hello) {
    document.title = hello.title;
    setText("title", hello.title);
    setText("game-title", hello.title);
    const seconds = Math.round(hello.game_ms / 1000);
    setText("game-length", seconds % 60 === 0 ? counted(seconds / 60, "minute") : counted(seconds, "second"));
    this.#gameMs = hello.game_ms;
    this.#schedule.set(hello);
    this.#entry.greet(hello);
    this.#ticket.greet(hello);
    this.#account.set(hello.me);
    this.#ticket.followLink();
  }

  /** @param {import("./protocol.js").Over} over */
  showResult({ reason, score, lines, me }) {
    const isNewBest = score > (this.#account.me.best ?? 0);
    this.#account.set(me);
    // After a fault, less may have been saved than was played.
    const result = reason === "fault" && me.last ? me.last : { score, lines };
    showResult({ ...result, reason }, isNewBest && reason !== "fault");
    guardBriefly(byId("home"));
    this.#followChange();
  }

  /** Shows a result that this page did not see arrive, and returns whether the player has one. */
  recallResult() {
    const { last } = this.#account.me;
    if (last) showResult(last, false);
    return last !== null;
  }

  /** @param {boolean} connected */
  showSchedule(connected) {
    const { state, ms } = this.#schedule.now();
    const notices = {
      early: `Opens in ${clock(ms)}`,
      open: Number.isFinite(ms) ? `Closes in ${clock(ms)}${ms < this.#gameMs ? ", ending any game" : ""}` : "",
      closing: `Scores can still be entered for ${clock(ms)}.`,
      closed: "Thank you for playing!",
    };
    setText("schedule", connected ? notices[state] : "Connecting…");
    const play = byIdAs("play", HTMLButtonElement);
    play.disabled = !connected || state !== "open";
    const isOver = state === "closing" || state === "closed";
    play.hidden = isOver;
    byId("closed").hidden = !isOver;
    byId("home").classList.toggle("over", isOver);
    byId("standings-live").hidden = state === "closed";
    setText("no-standings", isOver ? "Nobody has entered." : "No scores yet. Be the first!");
  }

  /** What is shown stays up if this does not get through. */
  async refresh() {
    const [leaderboard] = await Promise.all([fetchJson("/api/leaderboard"), this.#account.refresh()]);
    if (leaderboard.standings) this.#leaderboard = leaderboard;
    this.#showAccount(this.#account.me);
  }

  /** @param {import("./protocol.js").Me} me */
  #showAccount(me) {
    showStandings(this.#leaderboard.standings, this.#leaderboard.winners, me);
    byId("unsaved").hidden = me.last?.saved !== false;
    const isNews = byId("prize").hidden && me.prize !== null;
    byId("prize").hidden = me.prize === null;
    if (me.prize !== null) {
      // Anyone can give another's address, so a ticket is proof only without one. Who else gave it must not show.
      const claim = me.has_email
        ? "It goes to the e-mail address of this entry, where the organiser will write. This page does not claim it."
        : `Show the organiser this page, or your ticket ${me.ticket}.`;
      setText("prize-heading", me.has_email ? "The address you gave has won!" : "You have won!");
      setText("prize-text", `${ordinal(me.prize)} prize. ${claim}`);
    }
    if (isNews) scrollTo(0, 0);
  }

  /** The standings that can be had at once do not have the player's own change yet. */
  #followChange() {
    void this.refresh();
    setTimeout(() => void this.refresh(), SETTLE_MS);
  }

  async #poll() {
    if (!document.hidden && !byId("home").hidden) await this.refresh();
    setTimeout(() => void this.#poll(), jittered(POLL_MS));
  }
}

/**
 * @param {Omit<import("./protocol.js").Result, "saved">} result
 * @param {boolean} isNewBest
 */
function showResult({ reason, score, lines }, isNewBest) {
  setText("ending", reason ? ENDINGS[reason] : "Your last game");
  setText("final-score", figure(score));
  setText("final-lines", counted(lines, "line"));
  byId("new-best").hidden = !isNewBest;
}
