import { listed } from "../phrases.ts";
import type { Refusal } from "../rules.ts";
import type { Lexicon } from "./engine/index.ts";
import { judge, type Judged } from "./judge.ts";
import { BLANK, type Board, type Kit, type Laid, type Play, tileOf, without } from "./kit.ts";

export function tilesOf({ tiles }: { tiles: readonly Laid[] }): string {
  return tiles.map(({ letter }) => tileOf(letter)).join("");
}

/** As `judge`, for tiles that must come from this rack. */
export function judgeFrom(kit: Kit, board: Board, rack: string, tiles: readonly Laid[]): Judged | Refusal {
  if (without(rack, tilesOf({ tiles })) === undefined) return { refused: "You do not have those tiles." };
  const stray = tiles.find(
    ({ letter }) =>
      letter === BLANK || !kit.letters.some((each) => each.letter.toLowerCase() === letter.toLowerCase()),
  );
  return stray
    ? { refused: "A blank must stand for one of this game’s letters, in lower case." }
    : judge(kit, board, tiles);
}

export function unknownWords(lexicon: Lexicon, { words }: Judged): string[] {
  return [...new Set(words.map(({ word }) => word.toUpperCase()))].filter((word) => !lexicon.has(word));
}

export function notWords(unknown: readonly string[]): string {
  return `${listed(unknown)} ${unknown.length === 1 ? "is" : "are"} not in the word list.`;
}

export function playOf({ at, word, tiles, score }: Play): Play {
  return { at, word, tiles, score };
}

/** A test that every word of a play on this board passes. Cross-words are remembered, since most plays share them. */
export function formsOnly(
  kit: Kit,
  board: Board,
  passes: (word: string) => boolean,
): (play: Play) => boolean {
  const known = new Map<string, boolean>();
  function crossPasses(tile: Laid, across: boolean): boolean {
    const alone = judge(kit, board, [tile]);
    const words = "refused" in alone ? [] : alone.words;
    const cross = words.find(({ squares: [first = 0, second] }) => (second === first + 1) !== across);
    return !cross || passes(cross.word.toUpperCase());
  }
  return ({ at, word, tiles }) => {
    const across = /^\d/.test(at);
    return (
      passes(word.toUpperCase()) &&
      tiles.every((tile) => {
        const key = `${tile.square}${tile.letter}${across}`;
        if (!known.has(key)) known.set(key, crossPasses(tile, across));
        return known.get(key);
      })
    );
  };
}

/** The first few that pass, without testing the thousands after them. */
export function firstOf(plays: readonly Play[], count: number, passes: (play: Play) => boolean): Play[] {
  const found: Play[] = [];
  for (const play of plays) if (passes(play) && found.push(play) === count) break;
  return found;
}
