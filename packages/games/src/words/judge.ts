import type { Refusal } from "../rules.ts";
import {
  type Board,
  EMPTY,
  type Kit,
  type Laid,
  letterAt,
  type Play,
  PREMIUMS,
  squareName,
  valueOf,
  widthOf,
  withTiles,
} from "./kit.ts";

export interface FormedWord {
  /** With its blanks in lower case. */
  word: string;
  squares: number[];
  score: number;
}

/** A play with every word that it forms, the main one first. */
export interface Judged extends Play {
  words: FormedWord[];
  /** The part of the score that is for a full rack. */
  bonus: number;
}

/** The unbroken run of tiles through a square. */
function runThrough(board: Board, width: number, square: number, across: boolean): number[] {
  const step = across ? 1 : width;
  const row = Math.floor(square / width);
  const holdsTile = (other: number): boolean =>
    letterAt(board, other) !== EMPTY && (!across || Math.floor(other / width) === row);
  let first = square;
  while (holdsTile(first - step)) first -= step;
  const run: number[] = [];
  for (let next = first; holdsTile(next); next += step) run.push(next);
  return run;
}

/** Only new tiles earn premiums. */
function formed(kit: Kit, before: Board, after: Board, squares: number[]): FormedWord {
  let [word, sum, factor] = ["", 0, 1];
  for (const square of squares) {
    const letter = letterAt(after, square);
    const premium = letterAt(before, square) === EMPTY ? PREMIUMS[letterAt(kit.premiums, square)] : undefined;
    word += letter;
    sum += valueOf(kit, letter) * (premium?.letter ?? 1);
    factor *= premium?.word ?? 1;
  }
  return { word, squares, score: sum * factor };
}

/** Checks where tiles lie, and scores them. It knows no rack and no word list, so the page uses it too. */
export function judge(kit: Kit, board: Board, laid: readonly Laid[]): Judged | Refusal {
  const width = widthOf(kit);
  const tiles = laid.toSorted((a, b) => a.square - b.square);
  const squares = tiles.map(({ square }) => square);
  const [first] = squares;
  if (first === undefined) return { refused: "Put down a tile first." };
  if (squares.some((square) => square < 0 || square >= width * board.length))
    return { refused: "A tile is off the board." };
  const taken = squares.find(
    (square, index) => letterAt(board, square) !== EMPTY || square === squares[index - 1],
  );
  if (taken !== undefined) return { refused: `${squareName(kit, taken)} is taken.` };

  const after = withTiles(board, tiles);
  const inRow = squares.every((square) => Math.floor(square / width) === Math.floor(first / width));
  if (!inRow && squares.some((square) => square % width !== first % width))
    return { refused: "The tiles must lie in one line." };
  const across = inRow && (squares.length > 1 || runThrough(after, width, first, true).length > 1);
  const main = runThrough(after, width, first, across);
  if (!squares.every((square) => main.includes(square))) return { refused: "The tiles must leave no gap." };

  const crossing = squares
    .map((square) => runThrough(after, width, square, !across))
    .filter(({ length }) => length > 1);
  if (board.every((row) => row === EMPTY.repeat(width))) {
    if (!squares.includes(kit.start))
      return { refused: `The first word must cover ${squareName(kit, kit.start)}.` };
    if (main.length < 2) return { refused: "A word has two letters or more." };
  } else if (main.length === squares.length && crossing.length === 0) {
    return { refused: "The word must touch a tile on the board." };
  }

  const mainWord = formed(kit, board, after, main);
  const words = [mainWord, ...crossing.map((run) => formed(kit, board, after, run))];
  const bonus = tiles.length === kit.rackSize ? kit.bonus : 0;
  const name = squareName(kit, main[0] ?? first);
  const at = across ? name.slice(1) + name.charAt(0) : name;
  return {
    at,
    word: mainWord.word,
    tiles,
    score: words.reduce((sum, { score }) => sum + score, bonus),
    words,
    bonus,
  };
}
