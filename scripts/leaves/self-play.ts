import { type Random, seededRandom } from "@wardroom/physics";
import { localGraph } from "../../apps/server/src/word-lists/local-graph.ts";
import { type LeaveModel, worthOfLeave } from "../../packages/games/src/words/bots/leaves.ts";
import { weigh } from "../../packages/games/src/words/bots/weighing.ts";
import * as words from "../../packages/games/src/words/index.ts";
import { draw } from "../../packages/games/src/words/state.ts";

/** A rack, as what was kept and what was then drawn, and the worth of its best option. */
export interface Sample {
  kept: string;
  drawn: string;
  worth: number;
}

export interface Batch {
  model: LeaveModel;
  seeds: number[];
}

const kit = words.standardKit();
const lexicon = words.lexiconOf(localGraph());

/** Two players, for as long as there is a bag to draw a whole rack from. */
function samplesOfGame(model: LeaveModel, random: Random): Sample[] {
  const samples: Sample[] = [];
  const stock = { bag: words.wholeSet(kit) };
  const worthOf = (leave: string): number => worthOfLeave(model, leave);
  const deal = (kept: string): { kept: string; drawn: string } => ({
    kept,
    drawn: draw(stock, kit.rackSize - kept.length, random),
  });
  let [mover, other] = [deal(""), deal("")];
  let board = words.emptyBoard(kit);
  // The cap ends a game in which both sides only exchange.
  while (stock.bag.length >= kit.rackSize && samples.length < 60) {
    const rack = mover.kept + mover.drawn;
    const plays = words.listPlays(kit, lexicon, board, rack);
    const [best] = weigh(plays, 1, { rack, worthOf, mayOffer: () => true, mayExchange: true });
    if (!best) break;
    samples.push({ ...mover, worth: best.worth });
    [mover, other] = [other, deal(best.leave)];
    if (best.play) board = words.withTiles(board, best.play.tiles);
    else stock.bag += words.without(rack, best.leave);
  }
  // The first racks follow no leave, and one of them meets an empty board.
  return samples.slice(2);
}

process.on("message", ({ model, seeds }: Batch) =>
  process.send?.(seeds.flatMap((seed) => samplesOfGame(model, seededRandom(seed)))),
);
