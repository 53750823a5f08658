import { mkdirSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { Refusal } from "@wardroom/rooms";
import type { Logger } from "pino";
import type { WordStore } from "../storage/word-lists.ts";
import { isMissing } from "../text-file.ts";
import { openPool } from "../workers.ts";
import type { Shelved } from "./shelf.ts";

export const DEFAULT_LIST = "default";
/** Editors and file managers leave files that start with a dot or a tilde. */
const LIST_FILE = /^([^.~].*)\.txt$/i;

export interface WordLists {
  /** The default list comes first. */
  names(): Promise<string[]>;
  /** A list as it is now. Store the hash, since the host may change what the name stands for. */
  find(name: string): Promise<Found>;
  /** A list as it was when `find` gave this hash. */
  byHash(hash: string): Promise<SharedArrayBuffer>;
  /** Builds the default list's graph in the background. Whoever needs it meanwhile waits for the same build. */
  warmUp(): void;
  close(): Promise<void>;
}

type Found = Pick<Shelved, "hash" | "graph">;
type Answer = Shelved | { refused: string };

/** Nothing is read or built until it is wanted, and then off the event loop. */
export function openWordLists(dataFolder: string, store: WordStore, workers: string, log: Logger): WordLists {
  const folder = join(dataFolder, "word-lists");
  const shelf = join(dataFolder, "word-graphs");
  mkdirSync(folder, { recursive: true });
  // The second thread lets a table wake while a large list is built.
  const pool = openPool(workers, "word-list-worker", { maxThreads: 2 });
  const graphs = new Map<string, SharedArrayBuffer>();
  /** By name. A file is read again when its stamp changes. */
  const readings = new Map<string, { stamp: string; answer: Promise<Answer> }>();
  const searches = new Map<string, Promise<SharedArrayBuffer>>();

  /** The built-in list has no file. */
  async function files(): Promise<Map<string, string | undefined>> {
    const entries = await readdir(folder).catch((error: unknown) => {
      if (isMissing(error)) return [];
      throw error;
    });
    const found = new Map<string, string | undefined>([[DEFAULT_LIST, undefined]]);
    for (const entry of entries.sort()) {
      const name = LIST_FILE.exec(entry)?.[1];
      if (name !== undefined) found.set(name.normalize(), join(folder, entry));
    }
    return found;
  }

  async function ask(
    task: "shelve" | "takeDown",
    request: { file?: string; hash?: string; gzippedWords?: Uint8Array },
  ): Promise<Answer> {
    const answer = (await pool.run({ shelf, ...request }, { name: task }).catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      return { refused: "It has too many lines to fit in memory." };
    })) as Answer;
    if ("refused" in answer) {
      log.warn(
        { file: request.file, hash: request.hash, reason: answer.refused },
        "A word list cannot be used",
      );
      return answer;
    }
    const graph = graphs.get(answer.hash) ?? answer.graph;
    graphs.set(answer.hash, graph);
    return { ...answer, graph };
  }

  async function read(name: string, file: string | undefined): Promise<Answer> {
    const stats = file === undefined ? undefined : await stat(file).catch(() => undefined);
    const stamp = [file, stats?.ino, stats?.size, stats?.ctimeMs].join();
    const known = readings.get(name);
    if (known?.stamp === stamp) return known.answer;
    const answer = ask("shelve", { file });
    readings.set(name, { stamp, answer });
    answer.catch(() => readings.delete(name));
    return answer;
  }

  async function search(hash: string): Promise<SharedArrayBuffer> {
    const gzippedWords = await store.find(hash);
    const kept = gzippedWords && (await ask("takeDown", { hash, gzippedWords }));
    if (kept && "graph" in kept) return kept.graph;
    throw new Refusal("damaged", "The word list that this was played with is no longer on the server.");
  }

  return {
    names: async () => [...(await files()).keys()],
    async find(wanted) {
      const name = wanted.normalize();
      const found = await files();
      if (!found.has(name)) {
        const names = [...found.keys()].join(", ");
        throw new Refusal("invalid", `There is no word list called “${name}”. Choose one of: ${names}.`);
      }
      const answer = await read(name, found.get(name));
      if ("refused" in answer)
        throw new Refusal("invalid", `The word list “${name}” cannot be used. ${answer.refused}`);
      await store.keep(answer.hash, answer.gzippedWords);
      return { hash: answer.hash, graph: answer.graph };
    },
    async byHash(hash) {
      const graph = graphs.get(hash);
      if (graph) return graph;
      const pending = searches.get(hash) ?? search(hash).finally(() => searches.delete(hash));
      searches.set(hash, pending);
      return pending;
    },
    warmUp() {
      files()
        .then((found) => read(DEFAULT_LIST, found.get(DEFAULT_LIST)))
        .catch(() => undefined);
    },
    close: () => pool.destroy(),
  };
}
