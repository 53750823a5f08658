import { readFileSync } from "node:fs";
import { wordsInList } from "@wardroom/games/words";
import packagedList from "word-list";
import { bytesOf, textIn } from "../text-file.ts";
import { ADDED_WORDS } from "./added-words.ts";
import { ADDED_BUT_UNOFFERED } from "./unoffered-words.ts";

const MAX_LIST_MB = 32;

/** A list that has been read but not yet understood, which takes far longer. */
export interface Source {
  bytes: Buffer;
  words(): string[];
}

export function fileSource(file: string): Source {
  const bytes = bytesOf(file, MAX_LIST_MB * 2 ** 20, `A word list may be ${MAX_LIST_MB} MB at most.`);
  return { bytes, words: () => wordsInList(textIn(bytes)) };
}

export function defaultSource(): Source {
  const added = ["", ...ADDED_WORDS, ...ADDED_BUT_UNOFFERED].join("\n");
  const bytes = Buffer.concat([readFileSync(packagedList), Buffer.from(added)]);
  return { bytes, words: () => wordsInList(bytes.toString()) };
}
