import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { cachedGraph, hashOf } from "./cache-files.ts";
import { localGraph } from "./local-graph.ts";
import { markedGraph } from "./marked-graph.ts";
import { defaultSource, fileSource } from "./sources.ts";

/** A list, named by the hash of its words. The shelf is a folder of their graphs, and only a cache. */
export interface Shelved {
  hash: string;
  graph: SharedArrayBuffer;
  /** What the database keeps, one word a line. */
  gzippedWords: Uint8Array;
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
    return { hash, graph, gzippedWords: gzipSync(text, { level: 3 }) };
  });
}

export function takeDown({
  shelf,
  hash,
  gzippedWords,
}: { shelf: string } & Omit<Shelved, "graph">): Shelved | { refused: string } {
  return orRefused(() => {
    const build = (): SharedArrayBuffer => {
      const text = ofTheList(() => gunzipSync(gzippedWords).toString());
      if (hashOf(text) !== hash) throw new UnusableList("Its words are damaged.");
      return markedGraph(text.split("\n"));
    };
    return { hash, gzippedWords, graph: cachedGraph(join(shelf, `${hash}.graph`), build) };
  });
}
