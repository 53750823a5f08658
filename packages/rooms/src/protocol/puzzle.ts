import type { Play, Puzzle, Review } from "@wardroom/games/words";

/** In place of an id: whichever puzzle is the day's. */
export const TODAY = "today";

/** With neither field it is a new position on the standard board. */
export interface PuzzleRequest {
  /** A Words design: its own position if it sets a rack, and otherwise one that is made on its board. */
  design?: string;
  /** A single-rack table that is over. Asking again gives the same puzzle. */
  room?: string;
}

export interface PuzzleAttempt {
  play: Play;
  /** `ranks` has the rank of this play. */
  review: Review;
  /** Whether it is the one in the scores: the first, by someone who is signed in, and on a daily puzzle's own day. */
  counted: boolean;
}

/** It needs no sign-in, and holds no answer unless the caller has made an attempt. */
export interface SharedPuzzle extends Puzzle {
  /** Lasting, for a daily puzzle too. */
  id: string;
  title: string;
  /** Of a daily puzzle, in UTC: "2026-12-25". */
  day: string | null;
  first: PuzzleAttempt | null;
}

export interface PuzzleScores {
  /** How many first attempts there have been, and the best of them. They do not say what was played. */
  count: number;
  best: { name: string; score: number; own: boolean }[];
}
