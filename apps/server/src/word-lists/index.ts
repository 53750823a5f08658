export { localGraph } from "./local-graph.ts";
export { DEFAULT_LIST, openWordLists, type WordLists } from "./word-lists.ts";
