import {
  BLANK,
  type Board,
  EMPTY,
  type Kit,
  letterAt,
  squareName,
  tileOf,
  valueOf,
  widthOf,
} from "@wardroom/games/words";
import { beside } from "./cursor.ts";
import { lookOf } from "./premiums.ts";

/** Letters that stand in a line on the board, from `square` on. */
export interface Run {
  square: number;
  across: boolean;
  word: string;
}

function runFrom(board: Board, square: number, across: boolean): string {
  let word = "";
  for (let at: number | undefined = square; at !== undefined && letterAt(board, at) !== EMPTY;) {
    word += letterAt(board, at);
    at = beside(board, at, across ? 1 : 0, across ? 0 : 1);
  }
  return word;
}

/** The board's words, and any tile that stands alone, in the order of their first squares. */
export function runsOn(board: Board): Run[] {
  const isFilled = (square: number | undefined): boolean =>
    square !== undefined && letterAt(board, square) !== EMPTY;
  return [...board.join("")].flatMap((_, square) => {
    const [joinedLeft, joinedAbove] = [
      isFilled(beside(board, square, -1, 0)),
      isFilled(beside(board, square, 0, -1)),
    ];
    const [across, down] = [runFrom(board, square, true), runFrom(board, square, false)];
    const alone = across.length === 1 && down.length === 1 && !joinedLeft && !joinedAbove;
    return [
      ...(alone || (!joinedLeft && across.length > 1) ? [{ square, across: true, word: across }] : []),
      ...(!joinedAbove && down.length > 1 ? [{ square, across: false, word: down }] : []),
    ];
  });
}

/** Such as "CAT, across from H8". */
export function runInWords(kit: Kit, { square, across, word }: Run): string {
  return `${word.toUpperCase()}, ${across ? "across" : "down"} from ${squareName(kit, square)}`;
}

/** Such as "H8, double word, start" or "I8, blank T". */
export function squareInWords(kit: Kit, square: number, letter: string): string {
  const { label, name } = lookOf(letterAt(kit.premiums, square));
  const facts =
    letter === EMPTY
      ? [label && name.toLowerCase(), square === kit.start && "start"]
      : [tileOf(letter) === BLANK ? `blank ${letter.toUpperCase()}` : letter];
  return [squareName(kit, square), ...facts].filter(Boolean).join(", ");
}

/** A square, and the words that pass through it. */
export function squareInContext(kit: Kit, board: Board, square: number): string {
  const through = runsOn(board).filter((run) =>
    [...run.word].some((_, place) => run.square + place * (run.across ? 1 : widthOf(kit)) === square),
  );
  const words = through.filter(({ word }) => word.length > 1).map((run) => `in ${runInWords(kit, run)}`);
  return [squareInWords(kit, square, letterAt(board, square)), ...words].join("; ");
}

export function rackInWords(kit: Kit, tiles: readonly string[]): string {
  return (
    tiles.map((tile) => (tile === BLANK ? "blank" : `${tile} ${valueOf(kit, tile)}`)).join(", ") || "nothing"
  );
}
