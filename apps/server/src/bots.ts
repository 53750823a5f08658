import { availableParallelism } from "node:os";
import type { Services } from "@wardroom/rooms";
import { Piscina } from "piscina";

/** The build puts the worker beside the server. */
const BUILT_WORKER = new URL("bot-worker.js", import.meta.url).href;
/** With the wait for a worker. After it, the table plays the fallback. */
const TIME_LIMIT_MS = 10_000;
const MAX_WAITING = 2000;

export interface Bots extends Pick<Services, "think"> {
  close(): Promise<void>;
}

/** Bots think off the event loop, which the arenas need. Workers start when a table first wants one. */
export function openBots(worker: string = BUILT_WORKER): Bots {
  const pool = new Piscina({
    filename: worker,
    minThreads: 0,
    maxThreads: Math.max(1, Math.min(4, availableParallelism() - 1)),
    maxQueue: MAX_WAITING,
    idleTimeout: 60_000,
    execArgv: [],
  });
  return {
    think: (question) => pool.run(question, { signal: AbortSignal.timeout(TIME_LIMIT_MS) }),
    close: () => pool.destroy(),
  };
}
