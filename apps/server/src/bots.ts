import { availableParallelism } from "node:os";
import type { Services } from "@wardroom/rooms";
import { openPool } from "./workers.ts";

/** With the wait for a worker. After it, the table plays the fallback. */
const TIME_LIMIT_MS = 10_000;
const MAX_WAITING = 2000;

export interface Bots extends Pick<Services, "think"> {
  close(): Promise<void>;
}

/** Bots think off the event loop, which the arenas need. */
export function openBots(workers: string): Bots {
  const maxThreads = Math.max(1, Math.min(4, availableParallelism() - 1));
  const pool = openPool(workers, "bot-worker", { maxThreads });
  // The pool's own `maxQueue` does not count tasks that can be aborted.
  let unanswered = 0;
  return {
    think(question) {
      if (unanswered >= MAX_WAITING) return Promise.reject(new Error("Too many bots are waiting to think"));
      unanswered++;
      return pool.run(question, { signal: AbortSignal.timeout(TIME_LIMIT_MS) }).finally(() => unanswered--);
    },
    close: () => pool.destroy(),
  };
}
