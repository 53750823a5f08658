import type { Kit } from "../kit.ts";
import { childOf, labelOf, letterOf } from "./graph.ts";
import type { Lexicon } from "./lexicon.ts";
import { Rack } from "./rack.ts";

/** The words that a rack makes by itself, with blanks in lower case and used only where they must be. */
export function wordsFrom(kit: Kit, { graph }: Lexicon, tiles: string): string[] {
  const rack = new Rack(kit, graph, tiles);
  const words: string[] = [];

  function extend(node: number, word: string): void {
    if (labelOf(graph, node) !== 0) words.push(word);
    for (let bank = 0; bank < graph.banks; bank++) {
      const letters = (graph.cells[node + 1 + bank] ?? 0) & rack.playable(bank);
      for (let left = letters; left !== 0; left &= left - 1) {
        const letter = letterOf(bank, left & -left);
        const text = graph.alphabet.charAt(letter);
        const shown = (rack.counts[letter] ?? 0) > 0 ? text : text.toLowerCase();
        rack.take(letter);
        extend(childOf(graph, node, letter), word + shown);
        rack.putBack(letter);
      }
    }
  }

  extend(graph.forward, "");
  return words;
}
