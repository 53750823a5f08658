import { armed, botMatch, playOut, STANDARD_CLOSE_AFTER_SECONDS } from "@wardroom/physics";
import { ARENAS, SHIPS, WEAPONS } from "../support/duel.ts";
import { rounded } from "./figures.ts";

/** How often the first of two crews wins. They take turns at each start, in each arena. */
function winShare(matches, crewsFor) {
  let wins = 0;
  for (let seed = 0; seed < matches; seed++) {
    const place = seed % 2;
    const crews = place === 0 ? crewsFor(seed) : crewsFor(seed).reverse();
    const setup = {
      seed,
      arena: ARENAS[seed % ARENAS.length],
      weapons: WEAPONS,
      ships: crews.map(({ spec }) => armed(spec, WEAPONS)),
      closeAfterSeconds: STANDARD_CLOSE_AFTER_SECONDS,
      practice: false,
    };
    const levels = crews.map(({ level }) => level);
    wins += Number(playOut(botMatch(setup, levels)).outcome.winner === place);
  }
  return rounded(wins / matches, 3);
}

export function benchBalance({ matches }) {
  const figures = { matches };
  const pairs = SHIPS.flatMap((first, index) => SHIPS.slice(index + 1).map((second) => [first, second]));
  for (const level of ["easy", "normal", "hard"]) {
    for (const pair of pairs) {
      const crews = () => pair.map((spec) => ({ spec, level }));
      figures[`${level} ${pair[0].key}:${pair[1].key}`] = winShare(matches, crews);
    }
  }
  const shipAt = (turn) => SHIPS[Math.floor(turn) % SHIPS.length];
  figures["hard:easy"] = winShare(matches, (seed) => [
    { spec: shipAt(seed / 3), level: "hard" },
    { spec: shipAt(seed / 9), level: "easy" },
  ]);
  return figures;
}
