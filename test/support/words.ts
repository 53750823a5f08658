import { localGraph } from "../../apps/server/src/word-lists/local-graph.ts";

let graph;

/** The default list's graph. It is built once on a machine, and then read from a cache. */
export function defaultGraph() {
  return (graph ??= localGraph());
}
