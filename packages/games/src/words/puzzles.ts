import { pick, type Random } from "../random.ts";
import type { Refusal } from "../rules.ts";
import { type Lexicon, listPlays } from "./engine/index.ts";
import { type Laid, type Play, tilesOn, wholeSet, without, withTiles } from "./kit.ts";
import { firstOf, formsOnly, judgeFrom, notWords, playOf, tilesOf, unknownWords } from "./plays.ts";
import { draw } from "./state.ts";
import type { Puzzle, Review, WordsDesign } from "./view.ts";

const TOP_PLAYS = 10;
/** A made puzzle has had this share of its tiles played, so that there is much to build on and room to do it. */
const PLAYED_SHARE = { min: 0.2, max: 0.4 };
const RACKS_TRIED = 12;
const FAIR_PUZZLE_PLAYS = 100;

/** The best plays of a position, and the rank that each of these scores has among all that may be offered. */
export function reviewOf(
  { kit, board, rack }: Puzzle,
  lexicon: Lexicon,
  scores: readonly (number | null)[],
): Review {
  const plays = listPlays(kit, lexicon, board, rack).filter(
    formsOnly(kit, board, (word) => lexicon.mayOffer(word)),
  );
  const rankOf = (score: number): number => 1 + plays.filter((play) => play.score > score).length;
  return {
    best: plays.slice(0, TOP_PLAYS),
    count: plays.length,
    ranks: scores.map((score) => (score === null ? null : rankOf(score))),
  };
}

/** An attempt at a puzzle, if it is a legal play. */
export function attempt(
  puzzle: Puzzle,
  lexicon: Lexicon,
  tiles: readonly Laid[],
): { play: Play; review: Review } | Refusal {
  const judged = judgeFrom(puzzle.kit, puzzle.board, puzzle.rack, tiles);
  if ("refused" in judged) return judged;
  const unknown = unknownWords(lexicon, judged);
  if (unknown.length > 0) return { refused: notWords(unknown) };
  return { play: playOf(judged), review: reviewOf(puzzle, lexicon, [judged.score]) };
}

/** The design's own, if it sets a rack. Otherwise everyday words are played on its board, and a rack is drawn. It is heavy work. */
export function makePuzzle(design: WordsDesign, lexicon: Lexicon, random: Random): Puzzle {
  const { kit } = design;
  let { board } = design;
  if (design.rack) return { kit, board, rack: design.rack };
  const set = wholeSet(kit);
  const drawRack = (): string => draw({ bag: without(set, tilesOn(board)) ?? "" }, kit.rackSize, random);

  const share = PLAYED_SHARE.min + random() * (PLAYED_SHARE.max - PLAYED_SHARE.min);
  const wanted = Math.min(share * set.length, share * board.join("").length, set.length - 2 * kit.rackSize);
  for (let misses = 0; tilesOn(board).length < wanted && misses < RACKS_TRIED;) {
    const everyday = formsOnly(kit, board, (word) => lexicon.isCommon(word) && lexicon.mayOffer(word));
    const plays = firstOf(
      listPlays(kit, lexicon, board, drawRack()),
      5,
      (play) => tilesOf(play).length > 2 && everyday(play),
    );
    if (plays.length > 0) board = withTiles(board, pick(plays, random).tiles);
    else misses++;
  }

  let best = { rack: "", count: -1 };
  for (let tries = 0; tries < RACKS_TRIED && best.count < FAIR_PUZZLE_PLAYS; tries++) {
    const rack = drawRack();
    const count = listPlays(kit, lexicon, board, rack).length;
    if (count > best.count) best = { rack, count };
  }
  return { kit, board, rack: best.rack };
}
