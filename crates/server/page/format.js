// Numbers and times as the pages write them.

const GROUPED = new Intl.NumberFormat("en");
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ORDINAL_ENDINGS = { one: "st", two: "nd", few: "rd" };

/** @param {number} value */
export function figure(value) {
  return GROUPED.format(value);
}

/**
 * Time left, such as `2:05`, `1:02:05` or `3 days`. It rounds up, so `0:00` means none.
 * @param {number} ms
 */
export function clock(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (/** @type {number} */ part) => String(part).padStart(2, "0");
  if (hours >= 48) return `${Math.floor(hours / 24)} days`;
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} place */
export function ordinal(place) {
  return `${figure(place)}${ORDINAL_ENDINGS[ORDINALS.select(place)] ?? "th"}`;
}
