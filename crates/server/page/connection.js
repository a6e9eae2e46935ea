const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;
const GREETING_MS = 8000;
const CHECK_MS = 500;
/** A link can die with no sign. After this much silence the page asks, and waits this long for any answer. */
const SILENCE_MS = 2000;
const ANSWER_MS = 3000;

/**
 * Spreads a wait, so that a room full of phones does not come back in the same instant.
 * @param {number} ms
 */
export function jittered(ms) {
  return ms * (0.5 + Math.random());
}

/** A WebSocket that notices when it has died, and comes back by itself. */
export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #retryMs = FIRST_RETRY_MS;
  #timer = 0;
  #isWanted = false;
  #isGreeted = false;
  #heardAt = 0;
  #checkedAt = 0;
  /** @type {number | null} */
  #askedAt = null;
  #path;
  #listener;

  /**
   * @param {() => string} path
   * @param {{ message(message: import("./protocol.js").Message): void, lost(): void }} listener
   */
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
    setInterval(() => this.#check(), CHECK_MS);
    document.addEventListener("visibilitychange", () => this.#wake());
    addEventListener("online", () => this.#wake());
    addEventListener("pageshow", () => this.#wake());
  }

  /** Connects afresh. */
  open() {
    this.close();
    this.#isWanted = true;
    // A tab that nobody is looking at has no need of the game. It connects on waking.
    if (document.hidden) return;
    const socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}${this.#path()}`);
    this.#socket = socket;
    // On bad Wi-Fi an attempt can hang for minutes without failing.
    this.#timer = setTimeout(() => this.drop(), GREETING_MS);
    socket.onclose = () => this.drop();
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      this.#heardAt = performance.now();
      this.#askedAt = null;
      if (message.t === "hello") {
        clearTimeout(this.#timer);
        this.#isGreeted = true;
        this.#retryMs = FIRST_RETRY_MS;
      }
      this.#listener.message(message);
    };
  }

  /** Hangs up, and stays away until `open`. */
  close() {
    clearTimeout(this.#timer);
    this.#isWanted = this.#isGreeted = false;
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** Gives this socket up as lost, and tries another soon. */
  drop() {
    this.close();
    this.#isWanted = true;
    this.#timer = setTimeout(() => this.open(), jittered(this.#retryMs));
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    this.#listener.lost();
  }

  /** @param {import("./protocol.js").Action | import("./protocol.js").Command} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(typeof message === "string" ? message : JSON.stringify(message));
  }

  #check() {
    const now = performance.now();
    // If the page itself was frozen, the answer may be next in line.
    const wasFrozen = now - this.#checkedAt > ANSWER_MS / 2;
    this.#checkedAt = now;
    if (!this.#isGreeted || document.hidden) return;
    if (wasFrozen || (this.#askedAt === null && now - this.#heardAt > SILENCE_MS)) this.#ask();
    else if (this.#askedAt !== null && now - this.#askedAt > ANSWER_MS) this.drop();
  }

  #ask() {
    this.#askedAt = performance.now();
    this.send({ t: "ping" });
  }

  #wake() {
    if (document.hidden || !this.#isWanted) return;
    if (this.#isGreeted) this.#ask();
    else if (!this.#socket) this.open();
  }
}
