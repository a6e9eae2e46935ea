const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;
const GREETING_MS = 15_000;

/**
 * Spreads a wait, so that a room full of phones does not come back in the same instant.
 * @param {number} ms
 */
export function jittered(ms) {
  return ms * (0.5 + Math.random());
}

/** A WebSocket that comes back by itself. */
export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #retryMs = FIRST_RETRY_MS;
  #timer = 0;
  #heardAt = 0;
  #path;
  #listener;

  /**
   * @param {string} path
   * @param {{ message(message: import("./protocol.js").Message): void, lost(): void }} listener
   */
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
  }

  /** Connects afresh. */
  open() {
    this.close();
    const socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}${this.#path}`);
    this.#socket = socket;
    // On bad Wi-Fi an attempt can hang for minutes without failing.
    this.#timer = setTimeout(() => this.drop(), GREETING_MS);
    socket.onclose = () => this.drop();
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      this.#heardAt = performance.now();
      if (message.t === "hello") {
        clearTimeout(this.#timer);
        this.#retryMs = FIRST_RETRY_MS;
      }
      this.#listener.message(message);
    };
  }

  /** Hangs up, and stays away until `open`. */
  close() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** Gives this socket up as lost, and tries another soon. */
  drop() {
    this.close();
    this.#timer = setTimeout(() => this.open(), jittered(this.#retryMs));
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    this.#listener.lost();
  }

  /** @param {import("./protocol.js").Action | import("./protocol.js").Command} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(typeof message === "string" ? message : JSON.stringify(message));
  }

  get silentMs() {
    return performance.now() - this.#heardAt;
  }
}
