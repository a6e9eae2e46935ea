// The language in use, and its messages. The server has parsed the Fluent files, so this only fills them in.

/**
 * Text that follows the language is a function, which is called again when that changes.
 * @typedef {string | (() => string)} Phrase
 * @typedef {Record<string, Phrase | number | Element | undefined>} Values
 * @typedef {{ reference: string, values: Record<string, string> | null }} Reference
 * @typedef {{ select: Part, variants: [string, Part[]][], default: number }} Select
 * @typedef {string | { variable: string } | Reference | Select} Part
 * @typedef {Record<string, Part[]>} Messages
 * @typedef {{ code: string, messages: Messages, english: Messages, languages: [string, string][] }} Words
 */

/** Messages, with the rules of the language that they are written in. */
class Bundle {
  /**
   * @param {string} code
   * @param {Messages} messages
   */
  constructor(code, messages) {
    const locales = [...validCodes(code), "en"];
    this.messages = new Map(Object.entries(messages));
    this.numbers = new Intl.NumberFormat(locales);
    this.plurals = new Intl.PluralRules(locales);
    this.ordinals = new Intl.PluralRules(locales, { type: "ordinal" });
  }

  /**
   * @param {string} id
   * @param {Values} values
   * @param {string[]} within The messages that led here. One that comes round again is shown by its id.
   * @returns {(string | Element)[]}
   */
  format(id, values, within = []) {
    const parts = within.includes(id) ? undefined : this.messages.get(id);
    return parts?.flatMap((part) => this.#fill(part, values, [...within, id])) ?? [id];
  }

  /**
   * @param {Part} part
   * @param {Values} values
   * @param {string[]} within
   * @returns {(string | Element)[]}
   */
  #fill(part, values, within) {
    if (typeof part === "string") return [part];
    if ("reference" in part) return this.format(part.reference, part.values ?? values, within);
    if ("select" in part) return this.#choose(part, values, within).flatMap((inner) => this.#fill(inner, values, within));
    const value = values[part.variable] ?? "";
    if (typeof value === "number") return [this.numbers.format(value)];
    return [typeof value === "function" ? value() : value];
  }

  /**
   * @param {Select} part
   * @param {Values} values
   * @param {string[]} within
   */
  #choose({ select, variants, default: usual }, values, within) {
    const name = typeof select === "object" && "variable" in select ? select.variable : "";
    const value = values[name];
    const rules = name === "place" ? this.ordinals : this.plurals;
    const keys = typeof value === "number" ? [String(value), rules.select(value)] : [this.#fill(select, values, within).join("")];
    const fitting = keys.flatMap((key) => variants.filter(([written]) => written === key));
    return (fitting[0] ?? variants[usual])?.[1] ?? [];
  }
}

/** @type {Words} */
export let words = JSON.parse(document.getElementById("words")?.textContent ?? "");
let own = new Bundle(words.code, words.messages);
let english = new Bundle("en", words.english);

/** @param {Words} next */
export function useWords(next) {
  words = next;
  own = new Bundle(words.code, words.messages);
  english = new Bundle("en", words.english);
}

/**
 * A message. Ids are written out in full where this is called, since a test looks for them.
 * @param {string} id
 * @param {Record<string, Phrase | number>} values
 */
export function t(id, values = {}) {
  return () => pieces(id, values).join("");
}

/**
 * A message whose values may be elements, such as a link inside a sentence.
 * @param {string} id
 * @param {Values} values
 */
export function pieces(id, values) {
  return (own.messages.has(id) ? own : english).format(id, values);
}

/** @param {number} value */
export function grouped(value) {
  return own.numbers.format(value);
}

/**
 * An organiser's file may have a code that this browser refuses.
 * @param {string} code
 */
function validCodes(code) {
  try {
    return Intl.getCanonicalLocales(code);
  } catch {
    return [];
  }
}
