// Text of any length in a box of fixed size.

const SMALLEST = 0.3;
const STEP = 0.05;

/**
 * Sets an element's text smaller until none of it is cut off.
 * @param {Element} box
 */
export function fit(box) {
  if (!(box instanceof HTMLElement)) return;
  // Accents and tails may reach a little past a line's own height.
  const overflows = () => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight * 1.06;
  box.style.fontSize = "";
  const whole = parseFloat(getComputedStyle(box).fontSize);
  for (let share = 1 - STEP; share >= SMALLEST && overflows(); share -= STEP) box.style.fontSize = `${whole * share}px`;
}
