import { byId, byIdAs, guardBriefly, onClick, onSubmit, setText } from "./dom.js";

/** After the `#`, so that it reaches no server's log. */
const LINK_START = "#ticket=";

/** The card that carries a player to another browser, or hands this one to someone else. */
export class Ticket {
  #code = byIdAs("code", HTMLInputElement);
  #address = location.origin;
  #account;
  #handedOver;

  /**
   * @param {import("./account.js").Account} account
   * @param {() => void} handedOver Called when the browser has become another player.
   */
  constructor(account, handedOver) {
    this.#account = account;
    this.#handedOver = handedOver;
    account.onChange(({ ticket }) => this.#show(ticket));
    onClick("have-ticket", () => this.#open("redeem", "code"));
    onClick("not-me", () => {
      this.#open("hand-over", "keep");
      guardBriefly(byId("really-not-me"));
    });
    onClick("no-code", () => this.#open(null));
    onClick("keep", () => this.#open(null));
    onSubmit("redeem", () => void this.#redeem());
    onClick("really-not-me", () => void this.#post("/api/not-me"));
    addEventListener("hashchange", () => this.followLink());
  }

  /** @param {import("./protocol.js").Hello} hello */
  greet(hello) {
    this.#address = hello.url ?? location.origin;
  }

  /** Acts on a private link, if the page was opened by one. */
  followLink() {
    if (!location.hash.startsWith(LINK_START)) return;
    const code = location.hash.slice(LINK_START.length);
    history.replaceState(null, "", location.pathname);
    if (code === this.#account.me.ticket) return;
    this.#open("redeem", "use-code");
    this.#code.value = code;
    // A browser with games of its own is asked first.
    if (this.#account.me.ticket === null) void this.#redeem();
  }

  /** @param {string | null} ticket */
  #show(ticket) {
    for (const id of ["own-ticket", "not-me", "redeem-warning"]) byId(id).hidden = ticket === null;
    byId("ticket").classList.toggle("panel", ticket !== null);
    setText("ticket-code", ticket ?? "");
    byIdAs("ticket-link", HTMLAnchorElement).href = `${this.#address}/${LINK_START}${ticket ?? ""}`;
  }

  /**
   * @param {"redeem" | "hand-over" | null} step
   * @param {string} [focus]
   */
  #open(step, focus) {
    for (const id of ["redeem", "hand-over"]) byId(id).hidden = id !== step;
    byId("ticket-links").hidden = step !== null;
    setText("ticket-error", "");
    this.#code.value = "";
    if (focus) byId(focus).focus();
  }

  async #redeem() {
    await this.#post("/api/ticket", { ticket: this.#code.value });
  }

  /** @param {string} path */
  async #post(path, body = {}) {
    const error = await this.#account.post(path, body);
    if (error !== null) return setText("ticket-error", error);
    this.#open(null);
    this.#handedOver();
  }
}
