import { Account, fetchJson } from "./account.js";
import { jittered } from "./connection.js";
import { byId, byIdAs, guardBriefly, setText } from "./dom.js";
import { Entry } from "./entry.js";
import { clock, figure } from "./format.js";
import { Schedule } from "./schedule.js";
import { showStandings } from "./standings.js";
import { Ticket } from "./ticket.js";
import { t } from "./words.js";

const POLL_MS = 4000;
/** The server works the standings out again within half a second of a change. */
const SETTLE_MS = 700;
/** Shown until the server has said. */
const USUAL_GAME_MS = 180_000;

/** @type {Record<import("./protocol.js").Ending, import("./words.js").Phrase>} */
const ENDINGS = {
  time: t("ending-time"),
  "top-out": t("ending-top-out"),
  quit: t("ending-quit"),
  pause: t("ending-pause"),
  closed: t("ending-closed"),
  fault: t("ending-fault"),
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
    showHeadlines(t("page-title"), USUAL_GAME_MS);
    void this.#poll();
  }

  /** @param {import("./protocol.js").Hello} hello */
  greet(hello) {
    showHeadlines(hello.title, hello.game_ms);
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
    fillResult({ ...result, reason }, isNewBest && reason !== "fault");
    guardBriefly(byId("home"));
    this.#followChange();
  }

  /** Shows a result that this page did not see arrive, and returns whether the player has one. */
  recallResult() {
    const { last } = this.#account.me;
    if (last) fillResult(last, false);
    return last !== null;
  }

  /** @param {boolean} connected */
  showSchedule(connected) {
    const { state, ms, isOver } = this.#schedule.now();
    const time = clock(ms);
    const closes = ms < this.#gameMs ? t("schedule-closes-soon", { time }) : t("schedule-closes", { time });
    const notices = {
      early: t("schedule-opens", { time }),
      open: Number.isFinite(ms) ? closes : "",
      closing: t("schedule-closing", { time }),
      closed: t("thanks"),
    };
    setText("schedule", connected ? notices[state] : t("schedule-connecting"));
    const play = byIdAs("play", HTMLButtonElement);
    play.disabled = !connected || state !== "open";
    play.hidden = isOver;
    byId("closed").hidden = !isOver;
    byId("home").classList.toggle("over", isOver);
    byId("standings-live").hidden = state === "closed";
    setText("no-standings", isOver ? t("leaderboard-nobody") : t("leaderboard-empty"));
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
      const prize = t("prize-place", { place: me.prize });
      const claim = me.has_email ? t("prize-claim-by-email", { prize }) : t("prize-claim", { prize, ticket: me.ticket ?? "" });
      setText("prize-heading", me.has_email ? t("prize-won-by-email") : t("prize-won"));
      setText("prize-text", claim);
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
function fillResult({ reason, score, lines }, isNewBest) {
  setText("ending", reason ? ENDINGS[reason] : t("ending-unknown"));
  setText("final-score", figure(score));
  setText("final-lines", t("result-lines", { count: lines }));
  byId("new-best").hidden = !isNewBest;
}

/**
 * @param {import("./words.js").Phrase} title
 * @param {number} gameMs
 */
function showHeadlines(title, gameMs) {
  for (const id of ["tab-title", "title", "game-title"]) setText(id, title);
  const count = Math.round(gameMs / 1000);
  setText("game-length", count % 60 === 0 ? t("pitch-minutes", { count: count / 60 }) : t("pitch-seconds", { count }));
}
