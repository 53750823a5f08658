import type { Logger } from "pino";
import { type Bots, openBots } from "./bots.ts";
import { type Compiler, openCompiler } from "./designs/compiler.ts";
import { openTrials, type Trials } from "./designs/trials.ts";
import { type Enquiries, openEnquiries } from "./enquiries.ts";
import { openSetter, type Setter } from "./puzzles/setter.ts";
import type { Storage } from "./storage/storage.ts";
import { wordStore } from "./storage/word-lists.ts";
import { openWordLists, type WordLists } from "./word-lists/index.ts";
import { BUILT_WORKERS } from "./workers.ts";

/** Everything that works off the event loop. */
export interface Workforce {
  bots: Bots;
  enquiries: Enquiries;
  wordLists: WordLists;
  compiler: Compiler;
  trials: Trials;
  setter: Setter;
  close(): Promise<unknown>;
}

export function openWorkforce(storage: Storage, log: Logger, workers: string = BUILT_WORKERS): Workforce {
  const wordLists = openWordLists(storage.folder, wordStore(storage), workers, log);
  const compiler = openCompiler(workers);
  const parts = {
    ...{ wordLists, compiler, bots: openBots(workers), enquiries: openEnquiries(workers) },
    ...{ trials: openTrials(workers, { compiler, wordLists }, log), setter: openSetter(workers) },
  };
  return { ...parts, close: () => Promise.all(Object.values(parts).map((part) => part.close())) };
}
