import { jittered } from "./connection.js";
import { byId, byIdAs, guardBriefly, setText } from "./dom.js";
import { Entry } from "./entry.js";
import { clock, counted, figure } from "./format.js";
import { Schedule } from "./schedule.js";
import { showStandings } from "./standings.js";

const POLL_MS = 4000;
/** The server works the standings out again within half a second of a change. */
const SETTLE_MS = 700;

/** @type {Record<import("./protocol.js").Ending, string>} */
const ENDINGS = {
  time: "Time is up",
  "top-out": "Topped out",
  quit: "Game ended",
  pause: "Out of pause time",
  closed: "The contest has closed",
  fault: "Server fault · score kept",
};

/** All that a player sees between games: the invitation or the last result, their entry and the leaderboard. */
export class Lobby {
  #schedule = new Schedule();
  #entry;
  #gameMs = 0;

  /** @param {() => void} handedOver Called when the browser has become a new player. */
  constructor(handedOver) {
    this.#entry = new Entry({ changed: () => this.#followChange(), handedOver });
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
  }

  /** @param {import("./protocol.js").Over} over */
  showResult({ reason, score, lines, me }) {
    const before = this.#entry.me.best;
    setText("ending", ENDINGS[reason]);
    setText("final-score", figure(score));
    setText("final-lines", counted(lines, "line"));
    byId("new-best").hidden = score <= (before ?? 0);
    this.#entry.show(me);
    guardBriefly(byId("home"));
    this.#followChange();
  }

  /** @param {boolean} connected */
  showSchedule(connected) {
    const { state, ms } = this.#schedule.now();
    const notices = {
      early: `Opens in ${clock(ms)}`,
      open: Number.isFinite(ms) ? `Closes in ${clock(ms)}${ms < this.#gameMs ? ", ending any game" : ""}` : "",
      closing: `Play has closed. Scores can be entered for ${clock(ms)}.`,
      closed: "The contest has closed. Thank you for playing!",
    };
    setText("schedule", connected ? notices[state] : "Connecting…");
    const play = byIdAs("play", HTMLButtonElement);
    play.disabled = !connected || state !== "open";
    play.hidden = state === "closing" || state === "closed";
  }

  async refresh() {
    try {
      const { standings } = await (await fetch("/api/leaderboard", { cache: "no-cache" })).json();
      if (standings) showStandings(standings, this.#entry.me);
    } catch {
      // The old standings stay up until a later poll gets through.
    }
  }

  /** The standings that can be had at once do not have the player's own change yet. */
  #followChange() {
    setTimeout(() => void this.refresh(), SETTLE_MS);
  }

  async #poll() {
    if (!document.hidden && !byId("home").hidden) await this.refresh();
    setTimeout(() => void this.#poll(), jittered(POLL_MS));
  }
}
