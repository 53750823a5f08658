import type { Puzzle } from "@wardroom/games/words";
import type { PuzzleAttempt } from "@wardroom/rooms/protocol";
import type { Making, Trying } from "../puzzle-worker.ts";
import { openWorker } from "../workers.ts";

const MAX_WAITING = { makings: 20, attempts: 100 };

export interface Setter {
  make(making: Making): Promise<Puzzle>;
  /** It refuses an illegal play. */
  judge(trying: Trying): Promise<Omit<PuzzleAttempt, "counted">>;
  close(): Promise<unknown>;
}

/** Anyone can send attempts, so they share no thread with tables, and a design that is slow to make holds none up. */
export function openSetter(workers: string): Setter {
  const maker = openWorker(workers, "puzzle-worker", {
    maxWaiting: MAX_WAITING.makings,
    work: "make a puzzle",
  });
  const judge = openWorker(workers, "puzzle-worker", {
    maxWaiting: MAX_WAITING.attempts,
    work: "judge that play",
  });
  return {
    make: (making) => maker.run("make", making),
    judge: (trying) => judge.run("judge", trying),
    close: () => Promise.all([maker.close(), judge.close()]),
  };
}
