// Play by touch: buttons that act as keys do, and gestures anywhere else.

import { byId } from "./dom.js";
import { COLUMNS } from "./game.js";

/** @typedef {import("./controls.js").Controls} Controls */
/** @typedef {{ x: number, y: number, at: number }} Point */

const TAP_SLOP_PX = 10;
/** Small cells would make a drag too twitchy to aim. */
const SHORTEST_STEP_PX = 22;
const SWIPE_PX = 36;
const FLICK_PX_PER_MS = 0.6;
/** Only the end of a stroke counts towards a flick, so one stroke can aim and then drop. */
const FLICK_WINDOW_MS = 100;

/** @param {Controls} controls */
export function listenToButtons(controls) {
  for (const button of document.querySelectorAll("[data-action]")) {
    const action = /** @type {import("./protocol.js").Action} */ (button.getAttribute("data-action"));
    button.addEventListener("pointerdown", () => {
      button.classList.add("down");
      controls.press(action);
    });
    for (const ending of ["pointerup", "pointercancel", "pointerleave"]) {
      button.addEventListener(ending, () => {
        button.classList.remove("down");
        controls.release(action);
      });
    }
  }
}

/**
 * @param {HTMLElement} surface
 * @param {Controls} controls
 */
export function listenToGestures(surface, controls) {
  /** @type {Map<number, Stroke>} */
  const strokes = new Map();
  surface.addEventListener("pointerdown", (event) => {
    const onControl = event.target instanceof Element && event.target.closest("button, .pad, [data-action]");
    if (event.pointerType === "mouse" || onControl) return;
    strokes.set(event.pointerId, new Stroke(pointOf(event), controls));
  });
  surface.addEventListener("pointermove", (event) => strokes.get(event.pointerId)?.move(pointOf(event)));
  surface.addEventListener("pointerup", (event) => {
    strokes.get(event.pointerId)?.end(pointOf(event));
    strokes.delete(event.pointerId);
  });
  surface.addEventListener("pointercancel", (event) => strokes.delete(event.pointerId));
  // Safari zooms on a double tap whatever `touch-action` says. Only Pause needs the click that this cancels.
  surface.addEventListener("touchend", (event) => {
    if (event.cancelable && !(event.target instanceof Element && event.target.closest("#pause"))) event.preventDefault();
  });
  // A long press is a held button here.
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** One finger, from touch to lift: drag to move, tap to turn, flick down to drop, swipe up to hold. */
class Stroke {
  #step = Math.max(SHORTEST_STEP_PX, byId("board").clientWidth / COLUMNS);
  #travelled = false;
  #start;
  #anchor;
  #trail;
  #controls;
  #piece;

  /**
   * @param {Point} start
   * @param {Controls} controls
   */
  constructor(start, controls) {
    this.#start = start;
    this.#anchor = { ...start };
    this.#trail = [start];
    this.#controls = controls;
    this.#piece = controls.piece;
  }

  /** @param {Point} point */
  move(point) {
    this.#trail = [...this.#trail.filter(({ at }) => point.at - at <= FLICK_WINDOW_MS), point];
    // A finger that is only resting has not chosen its piece yet.
    if (!this.#travelled) this.#piece = this.#controls.piece;
    this.#travelled ||= Math.hypot(point.x - this.#start.x, point.y - this.#start.y) > TAP_SLOP_PX;
    if (this.#outlivedPiece()) return;

    // A step along one axis forgives the drift along the other, as no thumb moves in a straight line.
    const anchor = this.#anchor;
    const [dx, dy] = [point.x - anchor.x, point.y - anchor.y];
    const steps = Math.floor(Math.max(Math.abs(dx), Math.abs(dy)) / this.#step);
    if (steps === 0) return;
    if (Math.abs(dx) > Math.abs(dy)) {
      for (let step = 0; step < steps; step++) this.#controls.tap(dx < 0 ? "l" : "r");
      this.#anchor = { ...point, x: anchor.x + Math.sign(dx) * steps * this.#step };
    } else {
      for (let step = 0; step < steps && dy > 0; step++) this.#controls.tap("d");
      this.#anchor = { ...point, y: anchor.y + Math.sign(dy) * steps * this.#step };
    }
  }

  /** @param {Point} point */
  end(point) {
    this.move(point);
    if (this.#outlivedPiece()) return;
    const [dx, dy] = [point.x - this.#start.x, point.y - this.#start.y];
    if (!this.#travelled) this.#controls.tap("x");
    else if (dy > SWIPE_PX && this.#flickedDown(point)) this.#controls.tap("h");
    else if (-dy > SWIPE_PX && -dy > 2 * Math.abs(dx)) this.#controls.tap("c");
  }

  /** @param {Point} end */
  #flickedDown(end) {
    const from = this.#trail[0] ?? end;
    const fall = end.y - from.y;
    return fall > Math.abs(end.x - from.x) && fall > FLICK_PX_PER_MS * (end.at - from.at);
  }

  /** A stroke meant for one piece must not drop the next. */
  #outlivedPiece() {
    return this.#controls.piece !== this.#piece;
  }
}

/** @param {PointerEvent} event */
function pointOf(event) {
  return { x: event.clientX, y: event.clientY, at: event.timeStamp };
}
