/**
 * The desktop game's default keys.
 * @type {Record<string, import("./protocol.js").Action>}
 */
const ACTIONS = {
  ArrowLeft: "l",
  ArrowRight: "r",
  ArrowDown: "d",
  Space: "h",
  ArrowUp: "x",
  KeyX: "x",
  KeyZ: "z",
  KeyA: "a",
  KeyC: "c",
  ShiftLeft: "c",
  ShiftRight: "c",
};
const RETRY = "KeyR";
/** Retrying ends a game, so neither a slip nor typing may do it. */
const RETRY_HELD_MS = 800;

/**
 * @param {import("./controls.js").Controls} controls
 * @param {{ inGame(): boolean, shortcut(code: string): void, retry(): void }} page
 */
export function listenToKeys(controls, page) {
  let retryTimer = 0;
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || belongsToFocus(event)) return;
    const code = codeOf(event);
    const action = page.inGame() ? ACTIONS[code] : undefined;
    if (action) event.preventDefault();
    if (event.repeat) return;
    clearTimeout(retryTimer);
    if (action) controls.press(action);
    else if (code === RETRY) retryTimer = setTimeout(page.retry, RETRY_HELD_MS);
    else page.shortcut(code.replace("NumpadEnter", "Enter"));
  });
  addEventListener("keyup", (event) => {
    const action = ACTIONS[codeOf(event)];
    if (action) controls.release(action);
    if (codeOf(event) === RETRY) clearTimeout(retryTimer);
  });
  // A key let go in another window sends this one no `keyup`.
  addEventListener("blur", () => {
    controls.releaseAll();
    clearTimeout(retryTimer);
  });
}

/**
 * A key goes by the letter on it, so the page's labels hold on every layout. One whose letter means nothing here goes
 * by its place, which keeps the desktop game's row of keys, and serves other alphabets.
 * @param {KeyboardEvent} event
 */
function codeOf({ key, code }) {
  const byLetter = `Key${key.toUpperCase()}`;
  return byLetter in ACTIONS || byLetter === RETRY ? byLetter : code;
}

/** @param {KeyboardEvent} event */
function belongsToFocus({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.matches("select")) return key !== "Escape";
  return target.closest("form") !== null || (target.matches("button, a") && (key === "Enter" || key === " "));
}
