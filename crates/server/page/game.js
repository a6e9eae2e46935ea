export const COLUMNS = 10;

/** Gravity brings an update every second, so a game that is silent for longer is standing still. */
const LONGEST_COAST_MS = 1500;

/** The page's copy of a game. It knows no rules: it holds what the server last said. */
export class Game {
  /** @type {string[]} From the floor up. */
  rows = [];
  /** @type {{ letter: string, cells: number[], toGhost: number } | null} */
  piece = null;
  previews = "";
  /** @type {string | null} */
  held = null;
  canHold = true;
  score = 0;
  lines = 0;
  level = 1;
  #msLeft = 0;
  #updatedAt = 0;
  #running = false;

  /** @param {import("./protocol.js").Update} update */
  apply(update) {
    if (update.full) this.conceal();
    for (const [y, row] of update.r ?? []) this.rows[y] = row;
    if (update.p) {
      const [letter, a, b, c, d, toGhost] = update.p;
      this.piece = { letter, cells: [a, b, c, d], toGhost };
    } else if (update.p === null) {
      this.piece = null;
    }
    if (update.h !== undefined) this.held = update.h;
    this.previews = update.q ?? this.previews;
    this.canHold = update.k ?? this.canHold;
    this.score = update.s ?? this.score;
    this.lines = update.l ?? this.lines;
    this.level = update.v ?? this.level;
    this.#setClock(update.ms ?? this.msLeft);
  }

  /** Forgets all that a player could plan with. */
  conceal() {
    this.rows = [];
    this.piece = this.held = null;
    this.previews = "";
    this.canHold = true;
  }

  /** @param {boolean} running Whether the clock counts down between updates. */
  runClock(running) {
    this.#setClock(this.msLeft);
    this.#running = running;
  }

  get msLeft() {
    const coasted = this.#running ? Math.min(performance.now() - this.#updatedAt, LONGEST_COAST_MS) : 0;
    return Math.max(0, this.#msLeft - coasted);
  }

  /** @param {number} ms */
  #setClock(ms) {
    this.#msLeft = ms;
    this.#updatedAt = performance.now();
  }
}
