import { Refusal } from "@wardroom/rooms";
import { Piscina } from "piscina";

interface Sizing {
  maxThreads?: number;
  /** How far its threads stand back for the event loop, and for pools with a lower figure. */
  niceness?: number;
}

/** The build puts the workers beside the server. */
export const BUILT_WORKERS = new URL(".", import.meta.url).href;
/** Only Linux can lower one thread's priority without the rest of the process. */
const CAN_STAND_BACK = process.platform === "linux";
const MAX_HEAP_MB = 512;
/** With the wait for the worker. */
const TIME_LIMIT_MS = 10_000;

/** Its threads start when they are first wanted, and end after a minute without work. */
export function openPool(
  folder: string,
  worker: string,
  { maxThreads = 1, niceness = 5 }: Sizing = {},
): Piscina {
  return new Piscina({
    filename: new URL(`${worker}.js`, folder).href,
    minThreads: 0,
    maxThreads,
    niceIncrement: CAN_STAND_BACK ? niceness : 0,
    idleTimeout: 60_000,
    execArgv: [],
    recordTiming: false,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
}

export interface Worker {
  /** Calls one of the worker's exports. An answer of `{refused}` is thrown as a `Refusal`. */
  run<Answer extends object>(name: string, task: unknown): Promise<Answer>;
  close(): Promise<void>;
}

/** One thread for work that somebody waits for, with a time limit and a bounded queue. `work` names it in a refusal. */
export function openWorker(
  folder: string,
  worker: string,
  { maxWaiting, work }: { maxWaiting: number; work: string },
): Worker {
  const pool = openPool(folder, worker);
  let closed = false;
  // The pool's own `queueSize` let a burst by.
  let unanswered = 0;
  const busy = (): Refusal =>
    new Refusal("too_many", `The server is too busy to ${work} now. Try again in a moment.`);
  return {
    async run<Answer extends object>(name: string, task: unknown) {
      if (closed || unanswered >= maxWaiting) throw busy();
      unanswered++;
      const signal = AbortSignal.timeout(TIME_LIMIT_MS);
      const answer = (await pool
        .run(task, { name, signal })
        .finally(() => unanswered--)
        .catch((error: unknown) => {
          throw signal.aborted || closed ? busy() : error;
        })) as Answer | { refused: string };
      if ("refused" in answer) throw new Refusal("invalid", answer.refused);
      return answer;
    },
    close() {
      closed = true;
      return pool.destroy();
    },
  };
}
