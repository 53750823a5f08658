import { childOf, type Graph, graphIn, labelOf, MARK } from "./graph.ts";

/** A word list, as a view on one buffer that threads share. Words are in upper case. */
export interface Lexicon {
  readonly graph: Graph;
  has(word: string): boolean;
  /** Whether bots, hints and puzzles may offer a word. They never offer a slur, though a player may use one. */
  mayOffer(word: string): boolean;
  /** Whether it is an everyday word. In a list with no such ranking, short words are. */
  isCommon(word: string): boolean;
}

/** It takes microseconds, since it only reads the buffer's header. */
export function lexiconOf(buffer: SharedArrayBuffer): Lexicon {
  const graph = graphIn(buffer);

  function marksOf(word: string): number {
    let node = graph.forward;
    for (const letter of word.toUpperCase()) node = childOf(graph, node, graph.alphabet.indexOf(letter));
    return labelOf(graph, node);
  }

  return {
    graph,
    has: (word) => marksOf(word) !== 0,
    mayOffer: (word) => (marksOf(word) & (MARK.word | MARK.unoffered)) === MARK.word,
    isCommon: (word) => (marksOf(word) & MARK.common) !== 0,
  };
}
