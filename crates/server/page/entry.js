import { byId, byIdAs, guardBriefly, onClick, onSubmit, setText } from "./dom.js";
import { counted, figure, ordinal } from "./format.js";

/** @typedef {"resting" | "changing" | "review" | "withdrawal"} Step */

const LEFT_OUT = {
  hidden: "The organiser has taken this entry out of the contest. Ask them if that is a mistake.",
  unlisted: "Your address is not on the attendee list. Change it to the one that you booked with.",
};

/** The card where a player enters the contest, changes their details or withdraws. */
export class Entry {
  #form = byIdAs("register", HTMLFormElement);
  #nickname = byIdAs("nickname", HTMLInputElement);
  #email = byIdAs("email", HTMLInputElement);
  #rules = { registration_open: true, asks_email: false, min_lines: 1, name_length: 20 };
  /** @type {Step} */
  #step = "resting";
  #hasWithdrawn = false;
  #account;
  #changed;

  /**
   * @param {import("./account.js").Account} account
   * @param {() => void} changed Called when the leaderboard is about to differ.
   */
  constructor(account, changed) {
    this.#account = account;
    this.#changed = changed;
    account.onChange(() => this.#show());
    this.#nickname.addEventListener("input", () => this.#countName());
    onSubmit("register", () => (this.#email.value ? this.#go("review", "send") : void this.#send()));
    onClick("send", () => void this.#send());
    onClick("correct", () => this.#go("changing", "email"));
    onClick("change", () => {
      this.#nickname.value = account.me.nickname ?? "";
      this.#go("changing", "nickname");
    });
    onClick("keep-details", () => this.reset());
    onClick("withdraw", () => this.#go("withdrawal", "stay"));
    onClick("stay", () => this.#go("resting", "withdraw"));
    onClick("really-withdraw", () => void this.#post("/api/withdraw"));
  }

  /** @param {import("./protocol.js").Hello} hello */
  greet(hello) {
    setText("consent-text", hello.consent);
    this.#rules = hello;
  }

  /** The next person at a shared device must not find an address here. */
  reset() {
    this.#form.reset();
    this.#hasWithdrawn = false;
    this.#go("resting");
  }

  /**
   * @param {Step} step
   * @param {string} [focus]
   */
  #go(step, focus) {
    this.#step = step;
    setText("entry-error", "");
    this.#show();
    if (focus) byId(focus).focus();
    // The second tap of a double one must not confirm.
    if (step === "withdrawal") guardBriefly(byId("really-withdraw"));
  }

  #show() {
    const { me } = this.#account;
    const { registration_open, asks_email } = this.#rules;
    const isEntered = me.nickname !== null;
    const isInvited = !isEntered && me.may_enter && registration_open;
    byId("entry").hidden = !isEntered && me.best === null;
    this.#form.hidden = !(this.#step === "changing" || (this.#step === "resting" && isInvited));
    byId("review").hidden = this.#step !== "review";
    byId("withdrawal").hidden = this.#step !== "withdrawal";
    byId("entry-links").hidden = !isEntered || this.#step !== "resting";
    byId("change").hidden = !registration_open;
    byId("keep-details").hidden = !isEntered;
    byId("withdrawn").hidden = isEntered || !this.#hasWithdrawn;
    byId("home").classList.toggle("inviting", me.best !== null && isInvited);

    byId("email-field").hidden = !asks_email;
    this.#email.required = asks_email && !me.has_email;
    this.#email.placeholder = me.has_email ? "Empty keeps the one you gave" : "";
    setText("review-email", this.#email.value);
    setText("enter", isEntered ? "Save" : "Enter the contest");
    setText(
      "entry-terms",
      asks_email
        ? "Only your nickname is shown. An address has one entry in the draw, with its best game from any browser."
        : "No e-mail address is needed. If you win, this page tells you, so look again after the draw.",
    );
    setText("entry-label", isEntered ? (me.left_out ? "Not ranked" : "Entered as") : "Not entered");
    setText("entry-name", me.nickname ?? this.#invitation());
    setText("entry-record", `Best ${figure(me.best ?? 0)} · ${counted(me.games, "game")}`);
    setText("entry-place", this.#standing(isInvited));
    this.#countName();
  }

  #invitation() {
    const { registration_open, min_lines } = this.#rules;
    if (!registration_open) return "Entries have closed";
    return this.#account.me.may_enter ? "Put your score on the board" : `Clear ${counted(min_lines, "line")} in a game to enter`;
  }

  /** @param {boolean} isInvited */
  #standing(isInvited) {
    const { left_out, place, nickname } = this.#account.me;
    if (left_out) return LEFT_OUT[left_out];
    if (!place || (nickname === null && !isInvited)) return "";
    return `${nickname === null ? "You would be" : "You are"} ${ordinal(place.rank)} of ${figure(place.of)}`;
  }

  /** `maxlength` would count half an emoji as a character, and cut a pasted name without a word. */
  #countName() {
    const most = this.#rules.name_length;
    const length = graphemes(this.#nickname.value.trim());
    setText("name-length", length ? `${length} of ${most}` : `Up to ${most} characters`);
    byId("name-length").classList.toggle("warning", (length ?? 0) > most);
  }

  async #send() {
    const consent = byIdAs("consent", HTMLInputElement).checked;
    await this.#post("/api/register", { nickname: this.#nickname.value, email: this.#email.value, consent });
  }

  /** @param {string} path */
  async #post(path, body = {}) {
    const error = await this.#account.post(path, body);
    if (error !== null) {
      if (this.#step === "review") this.#go("changing");
      return setText("entry-error", error);
    }
    this.reset();
    this.#hasWithdrawn = this.#account.me.nickname === null;
    this.#show();
    if (this.#hasWithdrawn) byId("withdrawn").scrollIntoView({ block: "nearest" });
    this.#changed();
  }
}

/**
 * Unknown in Firefox before 2024, where the server's answer must do.
 * @param {string} text
 */
function graphemes(text) {
  return "Segmenter" in Intl ? [...new Intl.Segmenter().segment(text)].length : undefined;
}
