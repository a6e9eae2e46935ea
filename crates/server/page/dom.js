// Small helpers for the document. Text only ever goes in as text.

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
 * Leaves equal text alone, which spares a layout and keeps screen readers from repeating it.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const target = byId(id);
  if (target.textContent !== text) target.textContent = text;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 */
export function create(tag, className, text = "") {
  const made = document.createElement(tag);
  made.className = className;
  made.textContent = text;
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
 * Ignores input for a moment: fingers still playing must not press what appears beneath them.
 * @param {HTMLElement} target
 */
export function guardBriefly(target) {
  target.inert = true;
  setTimeout(() => (target.inert = false), 600);
}
