/** When the contest opens and closes. The server sends spans, so a phone's wrong clock does no harm. */
export class Schedule {
  #opens = -Infinity;
  #closes = Infinity;

  /** @param {import("./protocol.js").Hello} hello */
  set(hello) {
    this.#opens = Date.now() + (hello.opens_in_ms ?? -Infinity);
    this.#closes = Date.now() + (hello.closes_in_ms ?? Infinity);
  }

  /** @returns {{ state: "early" | "open" | "closed", ms: number }} `ms` is how long the state will last. */
  now() {
    const now = Date.now();
    if (now < this.#opens) return { state: "early", ms: this.#opens - now };
    if (now < this.#closes) return { state: "open", ms: this.#closes - now };
    return { state: "closed", ms: Infinity };
  }
}
