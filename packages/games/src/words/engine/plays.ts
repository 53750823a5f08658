import { type Board, type Kit, type Play, widthOf } from "../kit.ts";
import type { Lexicon } from "./lexicon.ts";
import { Line } from "./line.ts";
import { Rack } from "./rack.ts";
import { Ranking } from "./ranking.ts";
import { Scorer } from "./scorer.ts";
import { Search } from "./search.ts";

const STANDARD_RACK = { tiles: 7, blanks: 2 };
/** Twelve tiles with four blanks can have many millions of plays. */
export const MAX_PLAYS_OF_LARGE_RACK = 100_000;

/**
 * Every legal play, best first, in an order that depends on nothing but the arguments. A rack of more than 7 tiles or
 * 2 blanks gets only the first `MAX_PLAYS_OF_LARGE_RACK`. Plays share their `Laid` objects, so never change one.
 */
export function listPlays(kit: Kit, { graph }: Lexicon, board: Board, tiles: string): Play[] {
  const rack = new Rack(kit, graph, tiles);
  const isLarge = tiles.length > STANDARD_RACK.tiles || rack.blanks > STANDARD_RACK.blanks;
  const ranking = new Ranking(isLarge ? MAX_PLAYS_OF_LARGE_RACK : Infinity);
  const line = new Line(kit, graph, board, rack);
  const search = new Search(graph, line, rack, new Scorer(kit, graph, line, rack, ranking));
  for (const across of [true, false]) {
    const lines = across ? board.length : widthOf(kit);
    for (let index = 0; index < lines; index++) {
      line.moveTo(across, index);
      search.run();
    }
  }
  return ranking.bestFirst();
}
