// Numbers and times as the pages write them.

import { grouped, t } from "./words.js";

/** @param {number} value */
export function figure(value) {
  return () => grouped(value);
}

/**
 * Time left, such as `2:05`, `1:02:05` or `3 days`. It rounds up, so `0:00` means none.
 * @param {number} ms
 */
export function clock(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (/** @type {number} */ part) => String(part).padStart(2, "0");
  if (hours >= 48) return t("days", { count: Math.floor(hours / 24) });
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}
