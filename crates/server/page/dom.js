// Small helpers for the document. Text only ever goes in as text.

/** @typedef {import("./words.js").Phrase} Phrase */

/** @type {WeakMap<Element, Phrase>} What each element was last given, to be written again in another language. */
const phrases = new WeakMap();

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function byIdAs(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

/** @param {string} id */
export function byId(id) {
  return byIdAs(id, HTMLElement);
}

/**
 * @param {string} id
 * @param {Phrase} phrase
 */
export function setText(id, phrase) {
  write(byId(id), phrase);
}

/** @param {Element} target */
export function rewrite(target) {
  const phrase = phrases.get(target);
  if (phrase !== undefined) write(target, phrase);
}

/**
 * Leaves equal text alone, which spares a layout and keeps screen readers from repeating it.
 * @param {Element} target
 * @param {Phrase} phrase
 */
function write(target, phrase) {
  phrases.set(target, phrase);
  const text = typeof phrase === "string" ? phrase : phrase();
  if (target.textContent !== text) target.textContent = text;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Phrase} [phrase]
 */
export function create(tag, className, phrase) {
  const made = document.createElement(tag);
  made.className = className;
  if (phrase !== undefined) write(made, phrase);
  return made;
}

/**
 * @param {string} id
 * @param {() => void} react
 */
export function onClick(id, react) {
  byId(id).addEventListener("click", react);
}

/**
 * @param {string} id
 * @param {() => void} react
 */
export function onSubmit(id, react) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    react();
  });
}

const QUIET_MS = 600;
/** Someone who hammers at a button that they do mean must get through in the end. */
const LONGEST_GUARD_MS = 2500;
/** @type {Map<HTMLElement, () => void>} */
const guards = new Map();

/**
 * Ignores input until the fingers have stopped: those still playing must not press what appears beneath them.
 * @param {HTMLElement} target
 */
export function guardBriefly(target) {
  guards.get(target)?.();
  const deadline = performance.now() + LONGEST_GUARD_MS;
  let timer = 0;
  const lift = () => {
    clearTimeout(timer);
    removeEventListener("pointerdown", prolong);
    target.inert = false;
  };
  const prolong = () => {
    clearTimeout(timer);
    timer = setTimeout(lift, Math.min(QUIET_MS, deadline - performance.now()));
  };
  guards.set(target, lift);
  target.inert = true;
  addEventListener("pointerdown", prolong);
  prolong();
}
