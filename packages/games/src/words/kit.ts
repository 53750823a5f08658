/** On a rack. On the board, a blank is the lower case of the letter that it stands for. */
export const BLANK = "?";
export const EMPTY = ".";

export const BOARD_SIZE = { min: 5, max: 21 };
export const RACK_SIZE = { min: 2, max: 12 };
export const MAX_LETTERS = 40;
export const MAX_BLANKS = 4;

/** What each mark of `Kit.premiums` multiplies. */
export const PREMIUMS: Readonly<Record<string, { letter: number; word: number }>> = {
  ".": { letter: 1, word: 1 },
  d: { letter: 2, word: 1 },
  t: { letter: 3, word: 1 },
  q: { letter: 4, word: 1 },
  D: { letter: 1, word: 2 },
  T: { letter: 1, word: 3 },
  Q: { letter: 1, word: 4 },
};

export interface Letter {
  /** One upper-case UTF-16 unit, whose lower case is another. */
  letter: string;
  count: number;
  value: number;
}

/** The board and the tiles that a game is played with. Squares are numbered `row * width + column`. */
export interface Kit {
  /** Rows of equal length, top first. A board need not be square. */
  premiums: string[];
  /** The square that a play on an empty board must cover. */
  start: number;
  letters: Letter[];
  blanks: number;
  rackSize: number;
  /** For playing a full rack. */
  bonus: number;
}

/** Rows like `Kit.premiums`: `EMPTY`, an upper-case tile, or a lower-case blank. */
export type Board = readonly string[];

/** A tile as it is put down. A lower-case letter is a blank. */
export interface Laid {
  square: number;
  letter: string;
}

export interface Play {
  /** Where the main word starts: `8D` across, `D8` down. */
  at: string;
  /** The main word, with the tiles that were there, and its blanks in lower case. */
  word: string;
  /** In reading order. */
  tiles: Laid[];
  score: number;
}

export function widthOf({ premiums }: Pick<Kit, "premiums">): number {
  return premiums[0]?.length ?? 0;
}

export function emptyBoard({ premiums }: Pick<Kit, "premiums">): string[] {
  return premiums.map((row) => EMPTY.repeat(row.length));
}

/** It is `EMPTY` off the board too. */
export function letterAt(board: Board, square: number): string {
  const width = board[0]?.length ?? 1;
  return board[Math.floor(square / width)]?.[square % width] ?? EMPTY;
}

export function withTiles(board: Board, tiles: readonly Laid[]): string[] {
  const width = board[0]?.length ?? 1;
  const rows = [...board];
  for (const { square, letter } of tiles) {
    const [row, column] = [Math.floor(square / width), square % width];
    const text = rows[row] ?? "";
    rows[row] = text.slice(0, column) + letter + text.slice(column + 1);
  }
  return rows;
}

export function withoutTiles(board: Board, tiles: readonly Laid[]): string[] {
  return withTiles(
    board,
    tiles.map(({ square }) => ({ square, letter: EMPTY })),
  );
}

/** The tile of a rack that a letter on the board is. */
export function tileOf(letter: string): string {
  return letter === letter.toUpperCase() ? letter : BLANK;
}

export function valueOf({ letters }: Pick<Kit, "letters">, tiles: string): number {
  let total = 0;
  for (const tile of tiles) total += letters.find(({ letter }) => letter === tile)?.value ?? 0;
  return total;
}

export function wholeSet({ letters, blanks }: Pick<Kit, "letters" | "blanks">): string {
  return letters.map(({ letter, count }) => letter.repeat(count)).join("") + BLANK.repeat(blanks);
}

/** What is left, in its order, or `undefined` if a tile is not there to take. */
export function without(tiles: string, taken: string): string | undefined {
  let left = tiles;
  for (const tile of taken) {
    if (!left.includes(tile)) return undefined;
    left = left.replace(tile, "");
  }
  return left;
}

/** The tiles that lie on a board, with `BLANK` for each blank. */
export function tilesOn(board: Board): string {
  return [...board.join("").replaceAll(EMPTY, "")].map(tileOf).join("");
}

/** "H8". */
export function squareName(kit: Pick<Kit, "premiums">, square: number): string {
  const width = widthOf(kit);
  return String.fromCharCode(65 + (square % width)) + (Math.floor(square / width) + 1);
}

export function squareNamed(kit: Pick<Kit, "premiums">, name: string): number | undefined {
  const [, letter = "", number] = /^([A-Z])(\d+)$/.exec(name.toUpperCase()) ?? [];
  const [column, row] = [letter.charCodeAt(0) - 65, Number(number) - 1];
  return column < widthOf(kit) && row >= 0 && row < kit.premiums.length
    ? row * widthOf(kit) + column
    : undefined;
}

/** Whether it can be a tile: its lower case must be able to stand for a blank. */
export function isLetter(letter: string): boolean {
  const lower = letter.toLowerCase();
  return letter.length === 1 && lower.length === 1 && lower !== letter && lower.toUpperCase() === letter;
}
