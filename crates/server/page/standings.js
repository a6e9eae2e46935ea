import { byId, create } from "./dom.js";
import { figure } from "./format.js";
import { t } from "./words.js";

/** @typedef {import("./protocol.js").Standing} Standing */

let shown = "";

/**
 * Returns whether anything changed.
 * @param {Standing[]} standings
 * @param {import("./protocol.js").Winner[]} winners
 * @param {import("./protocol.js").Me} [me] Whose row to pick out, or to add if it is further down.
 */
export function showStandings(standings, winners, me) {
  const own = me?.nickname && me.place ? { rank: me.place.rank, nickname: me.nickname, score: me.best ?? 0 } : null;
  const key = JSON.stringify([standings, winners, own]);
  if (key === shown) return false;
  shown = key;
  // The list may be a moment older than the player's own place.
  const alike = standings.filter((standing) => isSame(standing, own));
  const mine = alike.find(({ rank }) => rank === own?.rank) ?? (own && own.rank <= standings.length ? alike[0] : null) ?? own;
  const all = mine && !standings.includes(mine) ? [...standings, mine] : standings;
  const rows = all.map((standing) => {
    const row = create("li", standing === mine ? "mine" : "");
    row.append(create("span", "rank", String(standing.rank)), create("bdi", "name", standing.nickname));
    const prize = winners.find((winner) => isSame(standing, winner));
    if (prize) row.append(create("span", "badge", t("prize-place", { place: prize.place })));
    row.append(create("b", "", figure(standing.score)));
    return row;
  });
  byId("standings").replaceChildren(...rows);
  byId("no-standings").hidden = rows.length > 0;
  return true;
}

/**
 * @param {Standing} standing
 * @param {{ nickname: string, score: number } | null} other
 */
function isSame(standing, other) {
  return standing.nickname === other?.nickname && standing.score === other.score;
}
