import { type Playable, readSource } from "@wardroom/games/designs";
import { type Problem, SkitError, type Source } from "@wardroom/skit";
import { DEALERS } from "./dealers.ts";

export interface Question {
  files: Source;
  /** The design's own number is taken if this one cannot play it. */
  seats?: number;
  seed: number;
}

/** A playable design, set up for one game. */
export interface Deal {
  game: string;
  /** The files that it reads. */
  used: string[];
  seatCounts: number[];
  seats: number;
  box: unknown;
}

export type Verdict = { deal: Deal; problem?: undefined } | { deal?: undefined; problem: Problem };

function dealOf({ game, design, source }: Playable, { seats: wanted, seed }: Question): Deal {
  const dealer = DEALERS.get(game);
  if (!dealer) throw new Error(`The workshop cannot set up ${game}.`);
  const { seatCounts, usual, boxFor } = dealer(design, seed);
  const seats = [wanted, usual, ...seatCounts].find((count) => count && seatCounts.includes(count)) ?? usual;
  return { game, used: source.map(({ path }) => path), seatCounts, seats, box: boxFor(seats) };
}

export function verdictOn(question: Question): Verdict {
  try {
    return { deal: dealOf(readSource(question.files), question) };
  } catch (error) {
    if (error instanceof SkitError) return { problem: error.problem };
    throw error;
  }
}
