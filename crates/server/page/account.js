import { t } from "./words.js";

/** @typedef {import("./protocol.js").Me} Me */

const PATIENCE_MS = 15_000;

/** @type {Me} */
const NOBODY = {
  nickname: null,
  best: null,
  games: 0,
  ticket: null,
  has_email: false,
  may_enter: false,
  place: null,
  left_out: null,
  prize: null,
  last: null,
};

/** What the server last said of this browser's player. */
export class Account {
  me = NOBODY;
  /** Counts the news, so that a slow poll cannot undo what came after it. */
  #version = 0;
  #isPosting = false;
  /** @type {((me: Me) => void)[]} */
  #listeners = [];

  /** @param {(me: Me) => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Me} me */
  set(me) {
    this.me = me;
    this.#version += 1;
    for (const listener of this.#listeners) listener(me);
  }

  async refresh() {
    const version = this.#version;
    const reply = await fetchJson("/api/me");
    if (!("error" in reply) && version === this.#version && !this.#isPosting) this.set(reply);
  }

  /**
   * Returns a sentence if the server did not agree.
   * @param {string} path
   */
  async post(path, body = {}) {
    if (this.#isPosting) return t("request-under-way");
    this.#isPosting = true;
    const headers = { "Content-Type": "application/json" };
    const reply = await fetchJson(path, { method: "POST", headers, body: JSON.stringify(body) });
    this.#isPosting = false;
    if ("error" in reply) return reply.sentence ? t(reply.sentence.id, reply.sentence.values) : t("request-unanswered");
    this.set(reply);
    return null;
  }
}

/**
 * Never throws, and never hangs on a dead link.
 * @param {string} path
 * @param {RequestInit} options
 */
export async function fetchJson(path, options = {}) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    return await (await fetch(path, { ...options, signal: patience.signal })).json();
  } catch {
    return { error: true };
  } finally {
    clearTimeout(timer);
  }
}
