import { type CompiledDesign, type Designs, Refusal } from "@wardroom/rooms";
import { openPool } from "../workers.ts";

/** With the wait for the worker. */
const TIME_LIMIT_MS = 10_000;
const MAX_WAITING = 100;

export interface Compiler extends Pick<Designs, "compile"> {
  close(): Promise<void>;
}

function busy(): Refusal {
  return new Refusal("too_many", "The server is too busy to read that design now. Try again in a moment.");
}

/** It has a thread of its own, so that neither bots nor trials keep a table from waking. */
export function openCompiler(workers: string): Compiler {
  const pool = openPool(workers, "design-worker", { maxThreads: 1 });
  return {
    async compile(files) {
      if (pool.queueSize >= MAX_WAITING) throw busy();
      const signal = AbortSignal.timeout(TIME_LIMIT_MS);
      const answer = (await pool.run(files, { name: "compile", signal }).catch((error: unknown) => {
        throw signal.aborted ? busy() : error;
      })) as CompiledDesign | { refused: string };
      if ("refused" in answer) throw new Refusal("invalid", answer.refused);
      return answer;
    },
    close: () => pool.destroy(),
  };
}
