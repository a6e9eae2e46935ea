/**
 * The desktop game's default keys, by their place on the keyboard.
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

/**
 * @param {import("./controls.js").Controls} controls
 * @param {{ inGame(): boolean, shortcut(code: string): void }} page
 */
export function listenToKeys(controls, page) {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || belongsToFocus(event)) return;
    const action = ACTIONS[event.code];
    if (action && page.inGame()) {
      event.preventDefault();
      if (!event.repeat) controls.press(action);
    } else if (!event.repeat) {
      page.shortcut(event.code.replace("NumpadEnter", "Enter"));
    }
  });
  addEventListener("keyup", (event) => {
    const action = ACTIONS[event.code];
    if (action) controls.release(action);
  });
  // A key let go in another window sends this one no `keyup`.
  addEventListener("blur", () => controls.releaseAll());
}

/** @param {KeyboardEvent} event */
function belongsToFocus({ target, key }) {
  if (!(target instanceof Element)) return false;
  return target.closest("form") !== null || (target.matches("button") && (key === "Enter" || key === " "));
}
