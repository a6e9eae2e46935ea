/** How long after closing the server still takes registrations. */
const LATE_ENTRY_MS = 10 * 60 * 1000;

/** When the contest opens and closes. The server sends spans, so a phone's wrong clock does no harm. */
export class Schedule {
  #opens = -Infinity;
  #closes = Infinity;

  /** @param {import("./protocol.js").Hello} hello */
  set(hello) {
    this.#opens = Date.now() + (hello.opens_in_ms ?? -Infinity);
    this.#closes = Date.now() + (hello.closes_in_ms ?? Infinity);
  }

  now() {
    const { state, ms } = this.#period();
    return { state, ms, isOver: state === "closing" || state === "closed" };
  }

  /**
   * `ms` is how long the state will last. While "closing" there are no games, but players may still register.
   * @returns {{ state: "early" | "open" | "closing" | "closed", ms: number }}
   */
  #period() {
    const now = Date.now();
    if (now < this.#opens) return { state: "early", ms: this.#opens - now };
    if (now < this.#closes) return { state: "open", ms: this.#closes - now };
    if (now < this.#closes + LATE_ENTRY_MS) return { state: "closing", ms: this.#closes + LATE_ENTRY_MS - now };
    return { state: "closed", ms: Infinity };
  }
}
