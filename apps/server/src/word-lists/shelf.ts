import { join } from "node:path";
import { cachedGraph, hashOf, readIfThere, writeWhole } from "./cache-files.ts";
import { localGraph } from "./local-graph.ts";
import { markedGraph } from "./marked-graph.ts";
import { defaultSource, fileSource } from "./sources.ts";

/**
 * The shelf is a folder with two files for every list that was ever used, named by the hash of its words.
 * `.words` is what stored games depend on, and `.graph` is only a cache.
 */
export interface Shelved {
  hash: string;
  graph: SharedArrayBuffer;
}

/** What is wrong with the list itself, as against the disk. */
class UnusableList extends Error {}

function ofTheList<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    // The system's own message would show the server's folders to a player.
    throw new UnusableList(code ? `The server cannot read its file (${code}).` : message, { cause });
  }
}

function keptWords(shelf: string, hash: string): string[] | undefined {
  const bytes = readIfThere(join(shelf, `${hash}.words`));
  return bytes && hashOf(bytes) === hash ? bytes.toString().split("\n") : undefined;
}

function orRefused(work: () => Shelved): Shelved | { refused: string } {
  try {
    return work();
  } catch (error) {
    if (error instanceof UnusableList) return { refused: error.message };
    throw error;
  }
}

/** Without a file, it is the default list, whose graph every data folder of this user can share. */
export function shelve({ shelf, file }: { shelf: string; file?: string }): Shelved | { refused: string } {
  return orRefused(() => {
    const words = ofTheList(() => (file === undefined ? defaultSource() : fileSource(file)).words());
    const text = words.join("\n");
    const hash = hashOf(text);
    const graph = cachedGraph(join(shelf, `${hash}.graph`), () =>
      file === undefined ? localGraph() : ofTheList(() => markedGraph(words)),
    );
    const wordsFile = join(shelf, `${hash}.words`);
    if (readIfThere(wordsFile)?.toString() !== text) writeWhole(wordsFile, text);
    return { hash, graph };
  });
}

export function takeDown({ shelf, hash }: { shelf: string; hash: string }): Shelved | { refused: string } {
  return orRefused(() => ({
    hash,
    graph: cachedGraph(join(shelf, `${hash}.graph`), () => {
      const words = keptWords(shelf, hash);
      if (!words) throw new UnusableList("Its words are missing or damaged.");
      return markedGraph(words);
    }),
  }));
}
