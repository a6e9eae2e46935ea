import { byId, byIdAs, guardBriefly, onClick, onSubmit, setText } from "./dom.js";
import { onLanguageChange } from "./language.js";
import { t } from "./words.js";

/** @typedef {"resting" | "changing" | "review" | "withdrawal"} Step */

const LEFT_OUT = { hidden: t("entry-hidden"), unlisted: t("entry-unlisted") };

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
    onLanguageChange(() => this.#show());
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
    setText("consent-text", hello.consent_is_default ? t("entry-consent") : hello.consent);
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
    this.#email.placeholder = me.has_email ? t("entry-email-kept")() : "";
    setText("review-email", this.#email.value);
    setText("enter", isEntered ? t("entry-save") : t("entry-enter"));
    setText("entry-terms", asks_email ? t("entry-terms-with-email") : t("entry-terms"));
    setText("entry-label", isEntered ? (me.left_out ? t("entry-not-ranked") : t("entry-entered")) : t("entry-not-entered"));
    setText("entry-name", me.nickname ?? this.#invitation());
    setText("entry-record", t("entry-record", { best: me.best ?? 0, count: me.games }));
    setText("entry-place", this.#standing(isInvited));
    this.#countName();
  }

  #invitation() {
    const { registration_open, min_lines } = this.#rules;
    if (!registration_open) return t("entry-closed");
    return this.#account.me.may_enter ? t("entry-invitation") : t("entry-needs-lines", { count: min_lines });
  }

  /** @param {boolean} isInvited */
  #standing(isInvited) {
    const { left_out, place, nickname } = this.#account.me;
    if (left_out) return LEFT_OUT[left_out];
    if (!place || (nickname === null && !isInvited)) return "";
    const values = { place: place.rank, total: place.of };
    return nickname === null ? t("entry-place-if-entered", values) : t("entry-place", values);
  }

  /** `maxlength` would count half an emoji as a character, and cut a pasted name without a word. */
  #countName() {
    const most = this.#rules.name_length;
    const length = graphemes(this.#nickname.value.trim());
    setText("name-length", length ? t("entry-name-length", { length, most }) : t("entry-name-limit", { most }));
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
