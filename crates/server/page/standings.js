import { byId, create } from "./dom.js";
import { figure } from "./format.js";

let shown = "";

/**
 * @param {import("./protocol.js").Standing[]} standings
 * @param {import("./protocol.js").Me} [me] Whose row to pick out.
 */
export function showStandings(standings, me) {
  const key = JSON.stringify([standings, me]);
  if (key === shown) return;
  shown = key;
  const rows = standings.map(({ rank, nickname, score }) => {
    const row = create("li", nickname === me?.nickname && score === me.best ? "mine" : "");
    row.append(
      create("span", "rank", String(rank)),
      create("bdi", "name", nickname),
      create("b", "", figure(score)),
    );
    return row;
  });
  byId("standings").replaceChildren(...rows);
  byId("no-standings").hidden = rows.length > 0;
}
