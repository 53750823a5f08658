import { BLANK, lexiconOf, listPlays } from "@wardroom/games/words";
import wordListPath from "word-list";
import { localGraph } from "../../apps/server/src/word-lists/local-graph.ts";
import { kit, positions } from "../../packages/games/src/words/engine/fixtures/positions.ts";
import { median, rounded } from "./figures.ts";

const WARM_UP_ROUNDS = 3;

/** Times the whole of `listPlays`: cross-checks, the search, and every play as an object, scored and sorted. */
export function benchWords({ rounds }) {
  const lexicon = lexiconOf(localGraph(wordListPath));
  const cases = positions
    .filter(({ kind }) => kind === "midgame")
    .map((position) => ({ ...position, ms: [] }));
  for (let round = -WARM_UP_ROUNDS; round < rounds; round++) {
    for (const { id, board, rack, count, ms } of cases) {
      const start = performance.now();
      const plays = listPlays(kit, lexicon, board, rack);
      if (round >= 0) ms.push(performance.now() - start);
      if (plays.length !== count) throw new Error(`${id} has ${count} plays, not ${plays.length}.`);
    }
  }
  const byBlanks = (figure) =>
    [0, 1, 2].map((blanks) => {
      const racks = cases.filter(({ rack }) => rack.split(BLANK).length - 1 === blanks);
      return rounded(median(racks.map(figure)), 3);
    });
  return {
    msByBlanks: byBlanks(({ ms }) => median(ms)),
    playsByBlanks: byBlanks(({ count }) => count),
    positions: cases.length,
  };
}
