// Puts the page into the language in use, and lets the reader pick another.

import { fetchJson } from "./account.js";
import { rewrite } from "./dom.js";
import { pieces, t, useWords, words } from "./words.js";

/** The server reads this, and sends the next page in the same language. */
const COOKIE = "downstack-language";
const YEAR_S = 365 * 24 * 60 * 60;

/** @type {(() => void)[]} */
const listeners = [];
let picks = 0;

/** @param {() => void} listener For what does not follow by itself: attributes, and sizes that depend on the text. */
export function onLanguageChange(listener) {
  listeners.push(listener);
}

/** Call it once the page has all its parts. */
export function startLanguage() {
  for (const picker of pickers()) {
    let isByPointer = false;
    picker.append(...words.languages.map(([code, name]) => Object.assign(new Option(name, code), { lang: code })));
    picker.addEventListener("pointerdown", () => (isByPointer = true));
    picker.addEventListener("keydown", () => (isByPointer = false));
    picker.addEventListener("change", () => {
      // Enter should start the game next, unless the keys are still going through the list.
      if (isByPointer) picker.blur();
      void pick(picker.value);
    });
  }
  translate();
}

/** @param {string} code */
async function pick(code) {
  const number = ++picks;
  const reply = await fetchJson(`/api/words/${code}`);
  if (number !== picks) return;
  if (!("error" in reply)) {
    useWords(reply);
    document.cookie = `${COOKIE}=${words.code}; path=/; max-age=${YEAR_S}; samesite=lax`;
  }
  // After a failure, this puts the pickers back.
  translate();
  for (const listener of listeners) listener();
}

function translate() {
  document.documentElement.lang = words.code;
  for (const picker of pickers()) picker.value = words.code;
  for (const element of document.querySelectorAll("*")) {
    if (!(element instanceof HTMLElement)) continue;
    const { text, label, alt } = element.dataset;
    if (text) fillAroundSlots(element, text);
    if (label) element.setAttribute("aria-label", t(label)());
    if (alt) element.setAttribute("alt", t(alt)());
    rewrite(element);
  }
}

/**
 * Each child stands in the message where the variable that its `data-slot` names does.
 * @param {HTMLElement} element
 * @param {string} id
 */
function fillAroundSlots(element, id) {
  const slots = [...element.children];
  const filled = pieces(id, Object.fromEntries(slots.map((slot) => [slot.getAttribute("data-slot"), slot])));
  // Other code relies on a slot being there, even if a translation has no place for it.
  element.replaceChildren(...filled, ...slots.filter((slot) => !filled.includes(slot)));
}

function pickers() {
  return [...document.querySelectorAll("select")].filter((select) => select.matches(".picker *"));
}
