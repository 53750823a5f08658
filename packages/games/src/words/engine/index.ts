import type { Board, Kit, Play } from "../kit.ts";

/** A word list, as a view on one buffer that threads share. Words are in upper case. */
export interface Lexicon {
  has(word: string): boolean;
  /** Whether bots, hints and puzzles may offer a word. They never offer a slur, though a player may use one. */
  mayOffer(word: string): boolean;
  /** Whether it is an everyday word. In a list with no such ranking, short words are. */
  isCommon(word: string): boolean;
}

/** It takes microseconds, since it only reads the buffer's header. */
export declare function lexiconOf(buffer: SharedArrayBuffer): Lexicon;

/** Every legal play, best first, in an order that depends on nothing but the arguments. */
export declare function listPlays(kit: Kit, lexicon: Lexicon, board: Board, rack: string): Play[];

/** The words that a rack makes by itself, with blanks in lower case and used only where they must be. */
export declare function wordsFrom(kit: Kit, lexicon: Lexicon, rack: string): string[];
