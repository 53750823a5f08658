import { columnOf, GRID_SIZE, LINE_LENGTH, rowOf, SQUARES } from "./grid.ts";

/** Five squares in a row, in ascending order. */
export type Line = readonly number[];

const DIRECTIONS = [
  { down: 0, across: 1 },
  { down: 1, across: 0 },
  { down: 1, across: 1 },
  { down: 1, across: -1 },
];

function linesFrom(square: number): Line[] {
  return DIRECTIONS.filter(({ down, across }) => {
    const lastRow = rowOf(square) + down * (LINE_LENGTH - 1);
    const lastColumn = columnOf(square) + across * (LINE_LENGTH - 1);
    return lastRow < GRID_SIZE && lastColumn >= 0 && lastColumn < GRID_SIZE;
  }).map(({ down, across }) =>
    Array.from({ length: LINE_LENGTH }, (_, step) => square + step * (down * GRID_SIZE + across)),
  );
}

export const LINES: readonly Line[] = SQUARES.flatMap(linesFrom);

const LINES_BY_SQUARE = SQUARES.map((square) => LINES.filter((line) => line.includes(square)));

export function linesThrough(square: number): readonly Line[] {
  return LINES_BY_SQUARE[square] ?? [];
}

/** Two sequences share at most one square. */
export function areDistinct(one: Line, other: Line): boolean {
  let shared = 0;
  for (const square of one) if (other.includes(square)) shared++;
  return shared <= 1;
}
