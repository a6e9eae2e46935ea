import { byId, byIdAs, onClick, setText } from "./dom.js";
import { counted, figure } from "./format.js";

/** @typedef {import("./protocol.js").Me} Me */

/** The card where a player enters the contest, withdraws, or hands the device to someone else. */
export class Entry {
  /** @type {Me} */
  me = { nickname: null, best: null, games: 0 };
  #registrationOpen = true;
  #form = byIdAs("register", HTMLFormElement);
  #busy = false;
  #listener;

  /** @param {{ changed(): void, handedOver(): void }} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#post("/api/register", {
        nickname: byIdAs("nickname", HTMLInputElement).value,
        email: byIdAs("email", HTMLInputElement).value,
        consent: byIdAs("consent", HTMLInputElement).checked,
      });
    });
    onClick("withdraw", () => this.#confirm("withdraw"));
    onClick("not-me", () => this.#confirm("not-me"));
    onClick("keep", () => this.#confirm(null));
    onClick("really-withdraw", () => void this.#post("/api/withdraw"));
    onClick("really-not-me", async () => (await this.#post("/api/not-me")) && listener.handedOver());
  }

  /** @param {import("./protocol.js").Hello} hello */
  greet(hello) {
    setText("consent-text", hello.consent);
    byIdAs("nickname", HTMLInputElement).maxLength = hello.name_length;
    this.#registrationOpen = hello.registration_open;
    this.show(hello.me);
  }

  /** @param {Me} me */
  show(me) {
    this.me = me;
    const entered = me.nickname !== null;
    byId("entry").hidden = !entered && me.best === null;
    byId("withdraw").hidden = !entered;
    // Shown to everyone, since saying more would reveal who has entered.
    byId("entry-caveat").hidden = !entered;
    this.#form.hidden = entered || !this.#registrationOpen;
    byId("home").classList.toggle("inviting", me.best !== null && !this.#form.hidden);
    setText("entry-label", entered ? "Entered as" : "Not entered");
    setText(
      "entry-name",
      me.nickname ?? (this.#registrationOpen ? "Put your score on the board" : "Entries have closed"),
    );
    setText("entry-record", `Best ${figure(me.best ?? 0)} · ${counted(me.games, "game")}`);
  }

  /**
   * Neither step can be undone, so each is asked twice.
   * @param {"withdraw" | "not-me" | null} step
   */
  #confirm(step) {
    byId("entry-links").hidden = step !== null;
    byId("confirm").hidden = step === null;
    for (const part of byId("confirm").querySelectorAll("[data-step]")) {
      part.toggleAttribute("hidden", part.getAttribute("data-step") !== step);
    }
    byId(step ? "keep" : "not-me").focus();
  }

  /**
   * Returns whether the server agreed.
   * @param {string} path
   */
  async #post(path, body = {}) {
    if (this.#busy) return false;
    this.#busy = true;
    setText("entry-error", "");
    const reply = await postJson(path, body);
    this.#busy = false;
    if ("error" in reply) {
      setText("entry-error", reply.error);
      return false;
    }
    // The next person at a shared device must not find an address here.
    this.#form.reset();
    this.#confirm(null);
    byId("not-me").blur();
    this.show(reply);
    this.#listener.changed();
    return true;
  }
}

/**
 * @param {string} path
 * @param {object} body
 * @returns {Promise<Me | { error: string }>}
 */
async function postJson(path, body) {
  try {
    const headers = { "Content-Type": "application/json" };
    return await (await fetch(path, { method: "POST", headers, body: JSON.stringify(body) })).json();
  } catch {
    return { error: "The server did not answer. Please try again in a moment." };
  }
}
