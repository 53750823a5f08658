import { BOARD_GAMES } from "@wardroom/games";
import { type Playable, readSource } from "@wardroom/games/designs";
import { type Problem, SkitError, type Source } from "@wardroom/skit";

const SEAT_COUNTS = Array.from({ length: 12 }, (_, index) => index + 1);

export interface Question {
  files: Source;
  /** The design's own number is taken if this one cannot play it. */
  seats?: number;
  seed: number;
}

/** A playable design, set up for one table. */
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
  const kind = BOARD_GAMES.find(({ name }) => name === game);
  const designs = kind?.designs;
  if (!kind || !designs) throw new Error(`The workshop cannot set up ${game}.`);
  // Only a game whose board is dealt takes a seed.
  const options = kind.setup.safeParse({ options: { seed } }).success ? { seed } : {};
  const seatCounts = SEAT_COUNTS.filter((seats) => {
    const { data: setup } = kind.setup.safeParse({ seats, options });
    return setup && !designs.obstacle(design, seats, setup.options);
  });
  const own = designs.seatsOf(design);
  const seats = [wanted, own, ...seatCounts].find((count) => count && seatCounts.includes(count)) ?? own;
  const box = kind.load(kind.setup.parse({ seats, options }), design).box?.(0);
  return { game, used: source.map(({ path }) => path), seatCounts, seats, box };
}

export function verdictOn(question: Question): Verdict {
  try {
    return { deal: dealOf(readSource(question.files), question) };
  } catch (error) {
    if (error instanceof SkitError) return { problem: error.problem };
    throw error;
  }
}
