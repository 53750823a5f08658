import { z } from "zod";

/** A list's words as they were when it was found. Threads share the graph, and it never leaves the server. */
export interface WordList {
  hash: string;
  graph: SharedArrayBuffer;
}

/** Either may take seconds, while a graph is built off the event loop. */
export interface WordLists {
  /** It refuses a name that it does not know. */
  find(name: string): Promise<WordList>;
  /** It refuses, as `damaged`, words that it no longer has. */
  byHash(hash: string): Promise<SharedArrayBuffer>;
}

/** What a table stores of its list. It is empty in a game that has none. */
export const storedWords = z.object({ wordsHash: z.string().default("") });

export async function reviveWords(lists: WordLists, record: unknown): Promise<WordList | undefined> {
  const { wordsHash: hash } = storedWords.parse(record);
  return hash ? { hash, graph: await lists.byHash(hash) } : undefined;
}
