export { buildGraph, type Marks, WORD_LENGTH } from "./build.ts";
export { GRAPH_FORMAT } from "./graph.ts";
export { type Lexicon, lexiconOf } from "./lexicon.ts";
export { wordsInList } from "./list-text.ts";
export { listPlays, MAX_PLAYS_OF_LARGE_RACK } from "./plays.ts";
export { wordsFrom } from "./words-from.ts";
