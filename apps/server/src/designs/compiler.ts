import type { Designs } from "@wardroom/rooms";
import { openWorker } from "../workers.ts";

const MAX_WAITING = 100;

export interface Compiler extends Pick<Designs, "compile"> {
  close(): Promise<void>;
}

/** It has a thread of its own, so that neither bots nor trials keep a table from waking. */
export function openCompiler(workers: string): Compiler {
  const worker = openWorker(workers, "design-worker", { maxWaiting: MAX_WAITING, work: "read that design" });
  return { compile: (files) => worker.run("compile", files), close: () => worker.close() };
}
