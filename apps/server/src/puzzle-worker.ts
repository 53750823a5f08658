import {
  attempt,
  type Laid,
  lexiconOf,
  makePuzzle,
  type Puzzle,
  reviewOf,
  standardDesign,
  type WordsDesign,
} from "@wardroom/games/words";

export interface Making {
  /** A compiled design, as JSON. Without one it is the standard board. */
  design?: string;
  graph: SharedArrayBuffer;
}

export interface Trying {
  position: Puzzle;
  tiles: Laid[];
  graph: SharedArrayBuffer;
}

/** A puzzle is public from the moment that it is made, so its dice need keep no secret. */
export function make({ design, graph }: Making): Puzzle | { refused: string } {
  const lexicon = lexiconOf(graph);
  const chosen = design === undefined ? standardDesign() : (JSON.parse(design) as WordsDesign);
  const puzzle = makePuzzle(chosen, lexicon, Math.random);
  return reviewOf(puzzle, lexicon, []).count > 0
    ? puzzle
    : { refused: "That puzzle’s rack has no play on its board." };
}

export function judge({ position, tiles, graph }: Trying): ReturnType<typeof attempt> {
  return attempt(position, lexiconOf(graph), tiles);
}
