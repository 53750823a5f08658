import { armed, botMatch, playOut, STANDARD_CLOSE_AFTER_SECONDS } from "@wardroom/physics";
import { ARENAS, SHIPS, WEAPONS } from "../support/duel.ts";
import { rounded } from "./figures.ts";

/** How often the first of two ships wins. They take turns at each start, in each arena. */
function winShare(matches, pair, level) {
  let wins = 0;
  for (let seed = 0; seed < matches; seed++) {
    const place = seed % 2;
    const specs = place === 0 ? pair : pair.toReversed();
    const setup = {
      seed,
      arena: ARENAS[seed % ARENAS.length],
      weapons: WEAPONS,
      ships: specs.map((spec) => armed(spec, WEAPONS)),
      closeAfterSeconds: STANDARD_CLOSE_AFTER_SECONDS,
      practice: false,
    };
    wins += Number(playOut(botMatch(setup, [level, level])).outcome.winner === place);
  }
  return rounded(wins / matches, 3);
}

export function benchBalance({ matches }) {
  const figures = { matches };
  const pairs = SHIPS.flatMap((first, index) => SHIPS.slice(index + 1).map((second) => [first, second]));
  for (const level of ["easy", "normal", "hard"]) {
    for (const pair of pairs) {
      figures[`${level} ${pair[0].key}:${pair[1].key}`] = winShare(matches, pair, level);
    }
  }
  return figures;
}
