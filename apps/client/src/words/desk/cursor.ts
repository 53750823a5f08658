import { type Board, EMPTY, letterAt } from "@wardroom/games/words";

/** Where the next typed letter goes. Once typing has run off the board, it rests on the last tile. */
export interface Cursor {
  square: number;
  across: boolean;
}

/** The square so many columns and rows away, if it is on the board. */
export function beside(board: Board, square: number, right: number, down: number): number | undefined {
  const width = board[0]?.length ?? 0;
  const [column, row] = [(square % width) + right, Math.floor(square / width) + down];
  return column >= 0 && column < width && row >= 0 && row < board.length ? row * width + column : undefined;
}

/** The nearest empty square, from the cursor's own onwards or, with a `step` of -1, from the one before it. */
export function freeSquare(board: Board, { square, across }: Cursor, step: 1 | -1 = 1): number | undefined {
  const next = (from: number): number | undefined =>
    beside(board, from, across ? step : 0, across ? 0 : step);
  let found = step === 1 ? square : next(square);
  while (found !== undefined && letterAt(board, found) !== EMPTY) found = next(found);
  return found;
}
