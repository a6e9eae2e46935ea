/** @typedef {import("./protocol.js").Action} Action */

const REPEAT_DELAY_MS = 167;
const REPEAT_MS = 33;
/** Repeats stop this far ahead of the server, so that a stalled network does not store up a flood. */
const MOST_UNANSWERED = 20;

/**
 * Turns held keys and buttons into single actions. Repeating happens here and not in the server, so that
 * a late packet cannot turn a tap into a hold.
 */
export class Controls {
  /** Counts the pieces as the player meets them: one that they drop or hold is gone at once, whatever the lag. */
  piece = 0;
  /** @type {number[]} The numbers of the drops and holds that await their answers. */
  #awaited = [];
  #enabled = false;
  #sent = 0;
  #answered = 0;
  #send;
  #sideways = new Repeater(REPEAT_DELAY_MS, (action) => this.#repeat(action));
  // As on the desktop, soft drop starts without a delay.
  #downward = new Repeater(REPEAT_MS, (action) => this.#repeat(action));

  /** @param {(action: Action) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {boolean} enabled Whether actions go out. A key held through a countdown acts once it ends. */
  enable(enabled) {
    this.#enabled = enabled;
  }

  /** @param {Action} action */
  tap(action) {
    if (!this.#enabled) return;
    this.#sent += 1;
    if (action === "h" || action === "c") {
      this.piece += 1;
      this.#awaited.push(this.#sent);
    }
    this.#send(action);
  }

  /** @param {Action} action */
  press(action) {
    this.tap(action);
    if (action === "l" || action === "r") this.#sideways.press(action);
    if (action === "d") this.#downward.press(action);
  }

  /** @param {Action} action */
  release(action) {
    this.#sideways.release(action);
    this.#downward.release(action);
  }

  releaseAll() {
    for (const action of /** @type {const} */ (["l", "r", "d"])) this.release(action);
  }

  /** @param {import("./protocol.js").Update} update */
  see(update) {
    this.#answered = update.n ?? this.#answered;
    const awaited = this.#awaited.length;
    this.#awaited = this.#awaited.filter((number) => number > this.#answered);
    const hasLockedByItself = update.q !== undefined && this.#awaited.length === awaited;
    if (hasLockedByItself) this.piece += 1;
  }

  get unanswered() {
    return this.#sent - this.#answered;
  }

  connectionLost() {
    this.#sent = this.#answered = 0;
    this.#awaited = [];
  }

  /** @param {Action} action */
  #repeat(action) {
    if (this.unanswered < MOST_UNANSWERED) this.tap(action);
  }
}

/** Repeats the latest of the actions held; letting it go hands back to the one before. */
class Repeater {
  /** @type {Action[]} */
  #held = [];
  #timer = 0;
  #delayMs;
  #fire;

  /**
   * @param {number} delayMs
   * @param {(action: Action) => void} fire
   */
  constructor(delayMs, fire) {
    this.#delayMs = delayMs;
    this.#fire = fire;
  }

  /** @param {Action} action */
  press(action) {
    this.#held = [action, ...this.#held.filter((other) => other !== action)];
    this.#wait(this.#delayMs);
  }

  /** @param {Action} action */
  release(action) {
    const wasRepeating = this.#held[0] === action;
    this.#held = this.#held.filter((other) => other !== action);
    if (wasRepeating) this.#wait(this.#delayMs);
  }

  /** @param {number} ms */
  #wait(ms) {
    clearTimeout(this.#timer);
    const [action] = this.#held;
    if (!action) return;
    this.#timer = setTimeout(() => {
      this.#fire(action);
      this.#wait(REPEAT_MS);
    }, ms);
  }
}
