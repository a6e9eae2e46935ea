// Block art on a canvas, in the theme's colours.

/** Each piece as it is dealt, top row first. @type {Record<string, string[]>} */
const SHAPES = {
  I: ["####"],
  J: ["#..", "###"],
  L: ["..#", "###"],
  O: ["##", "##"],
  S: [".##", "##."],
  T: [".#.", "###"],
  Z: ["##.", ".##"],
};

/** @type {Map<string, string>} */
const colours = new Map();

/** @param {string} name A property of the theme, such as `well`. */
export function themeColour(name) {
  const colour = colours.get(name) ?? getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();
  colours.set(name, colour);
  return colour;
}

/** Draws in cells on a canvas whose cells are whole device pixels. */
export class Painter {
  cell = 1;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} columns How many cells span its width.
   */
  constructor(canvas, columns) {
    const context = canvas.getContext("2d");
    if (!context) throw new Error("this browser cannot draw on a canvas");
    this.context = context;
    this.columns = columns;
  }

  /** Clears the canvas and matches it to its size on the page. Returns its height in cells. */
  begin() {
    const { canvas } = this.context;
    this.cell = Math.max(1, Math.round((canvas.clientWidth * devicePixelRatio) / this.columns));
    const width = this.cell * this.columns;
    const height = Math.round((width * canvas.clientHeight) / Math.max(1, canvas.clientWidth));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.context.clearRect(0, 0, width, height);
    return height / this.cell;
  }

  /**
   * @param {string} letter
   * @param {number} x
   * @param {number} y
   */
  block(letter, x, y) {
    const { context, cell } = this;
    this.#trace(x, y, 0);
    context.fillStyle = pieceColour(letter);
    context.fill();
    const light = context.createLinearGradient(0, y * cell, 0, (y + 1) * cell);
    light.addColorStop(0.04, "#ffffff70");
    light.addColorStop(0.14, "#ffffff20");
    light.addColorStop(0.5, "#ffffff00");
    light.addColorStop(0.5, "#00000000");
    light.addColorStop(0.84, "#00000014");
    light.addColorStop(0.96, "#00000050");
    context.fillStyle = light;
    context.fill();
  }

  /**
   * @param {string} letter
   * @param {number} x
   * @param {number} y
   */
  ghost(letter, x, y) {
    const { context } = this;
    context.lineWidth = Math.max(1, Math.round(this.cell * 0.06));
    context.fillStyle = context.strokeStyle = pieceColour(letter);
    this.#trace(x, y, context.lineWidth / 2);
    context.globalAlpha = 0.13;
    context.fill();
    context.globalAlpha = 0.8;
    context.stroke();
    context.globalAlpha = 1;
  }

  /**
   * Fills the canvas with a column of pieces, each centred in an equal share of it.
   * @param {string} letters
   */
  pieces(letters) {
    const share = this.begin() / letters.length;
    [...letters].forEach((letter, place) => {
      const shape = SHAPES[letter] ?? [];
      const top = (place + 0.5) * share - shape.length / 2;
      shape.forEach((row, y) => {
        const left = (this.columns - row.length) / 2;
        [...row].forEach((mark, x) => mark === "#" && this.block(letter, left + x, top + y));
      });
    });
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} inset
   */
  #trace(x, y, inset) {
    const { context, cell } = this;
    const gap = Math.max(1, Math.round(cell * 0.07));
    const edge = (/** @type {number} */ at) => Math.round(at * cell) + Math.floor(gap / 2) + inset;
    const size = cell - gap - 2 * inset;
    context.beginPath();
    // Phones from before 2023 have no `roundRect`.
    if (context.roundRect) context.roundRect(edge(x), edge(y), size, size, cell * 0.14);
    else context.rect(edge(x), edge(y), size, size);
  }
}

/** @param {string} letter */
function pieceColour(letter) {
  return themeColour(`piece-${letter.toLowerCase()}`);
}
