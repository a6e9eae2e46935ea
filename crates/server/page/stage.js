import { Painter, themeColour } from "./blocks.js";
import { byId, byIdAs, setText } from "./dom.js";
import { fit } from "./fit.js";
import { clock, figure } from "./format.js";
import { COLUMNS, Game } from "./game.js";
import { onLanguageChange } from "./language.js";
import { t } from "./words.js";

const WELL_ROWS = 20;
/** Rows drawn above the well, so that a new piece is seen whole. */
const HEADROOM = 2;
const FLASH_MS = 280;
const HURRY_MS = 10_000;
const CLEAR_NAMES = ["", t("clear-single"), t("clear-double"), t("clear-triple"), t("clear-quad")];

/** Shows a game: the well, hold, previews and figures. It draws only when something has changed. */
export class Stage {
  game = new Game();
  /** The length of a whole game, which the time bar is measured against. */
  gameMs = 1;
  #well = new Painter(byIdAs("board", HTMLCanvasElement), COLUMNS);
  #hold = new Painter(byIdAs("held", HTMLCanvasElement), 4);
  #previews = new Painter(byIdAs("previews", HTMLCanvasElement), 4);
  #flash = { rows: /** @type {number[]} */ ([]), until: 0 };
  #frameDue = false;

  constructor() {
    new ResizeObserver(() => this.#redraw()).observe(byId("board"));
    new ResizeObserver(fitLabels).observe(byId("board"));
    document.fonts.addEventListener("loadingdone", fitLabels);
    onLanguageChange(fitLabels);
  }

  /** @param {import("./protocol.js").Update} update */
  apply(update) {
    this.game.apply(update);
    if (update.e) this.#celebrate(update.e);
    this.#redraw();
  }

  conceal() {
    this.game.conceal();
    // At once, as a hidden page gets no frames but may be shown in the app switcher.
    this.#draw();
  }

  showTime() {
    const ms = this.game.msLeft;
    setText("time", clock(ms));
    byId("time-bar").style.width = `${(100 * ms) / this.gameMs}%`;
    byId("clock").classList.toggle("hurry", ms > 0 && ms <= HURRY_MS);
  }

  /** @param {import("./protocol.js").Clear} clear */
  #celebrate({ rows, spin, b2b, combo }) {
    setText("feat-streak", b2b > 0 ? t("clear-streak", { count: b2b }) : "");
    setText("feat-spin", spin ? t("clear-spin") : "");
    setText("feat-clear", CLEAR_NAMES[rows.length] ?? "");
    setText("feat-combo", combo > 0 ? t("clear-combo", { count: combo }) : "");
    byId("feat").animate({ opacity: [1, 1, 1, 0] }, 1200);
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.#flash = { rows, until: performance.now() + FLASH_MS };
    }
  }

  #redraw() {
    if (this.#frameDue) return;
    this.#frameDue = true;
    requestAnimationFrame(() => {
      this.#frameDue = false;
      this.#draw();
    });
  }

  #draw() {
    const { game } = this;
    this.#well.begin();
    this.#drawGrid();
    this.#drawBlocks();
    this.#drawFlash();
    this.#hold.pieces(game.held ?? "");
    this.#previews.pieces(game.previews);
    byId("held").classList.toggle("spent", !game.canHold);
    setText("score", figure(game.score));
    setText("lines", figure(game.lines));
    setText("level", figure(game.level));
    this.showTime();
  }

  #drawGrid() {
    const { context, cell } = this.#well;
    const [top, line] = [HEADROOM * cell, Math.max(1, Math.floor(cell / 28))];
    context.fillStyle = themeColour("grid");
    // Some themes give the grid the colour of a piece.
    context.globalAlpha = 0.6;
    for (let x = 1; x < COLUMNS; x++) context.fillRect(x * cell - line, top, line, WELL_ROWS * cell);
    for (let y = 1; y < WELL_ROWS; y++) context.fillRect(0, top + y * cell - line, COLUMNS * cell, line);
    context.globalAlpha = 1;
  }

  #drawBlocks() {
    const { rows, piece } = this.game;
    rows.forEach((row, y) => {
      [...row].forEach((letter, x) => letter !== "." && this.#well.block(letter, x, fromTop(y)));
    });
    if (!piece) return;
    const places = piece.cells.map((cell) => ({ x: cell % COLUMNS, y: fromTop(Math.floor(cell / COLUMNS)) }));
    for (const { x, y } of places) this.#well.ghost(piece.letter, x, y + piece.toGhost);
    for (const { x, y } of places) this.#well.block(piece.letter, x, y);
  }

  #drawFlash() {
    const left = (this.#flash.until - performance.now()) / FLASH_MS;
    if (left <= 0) return;
    const { context, cell } = this.#well;
    context.fillStyle = themeColour("text");
    context.globalAlpha = 0.6 * left;
    for (const y of this.#flash.rows) {
      context.fillRect(0, (fromTop(y) + (1 - left) / 2) * cell, COLUMNS * cell, left * cell);
    }
    context.globalAlpha = 1;
    this.#redraw();
  }
}

/** The columns beside the well are as wide in every language. */
function fitLabels() {
  document.querySelectorAll(".stage .label, .pad [data-text]").forEach(fit);
}

/** @param {number} y A row, counted up from the floor. */
function fromTop(y) {
  return WELL_ROWS + HEADROOM - 1 - y;
}
