import { type Card, PACK } from "./cards.ts";

export const GRID_SIZE = 10;
export const LINE_LENGTH = 5;

const LAYOUT = `
  ** 2S 3S 4S 5S 6S 7S 8S 9S **
  6C 5C 4C 3C 2C AH KH QH TH TS
  7C AS 2D 3D 4D 5D 6D 7D 9H QS
  8C KS 6C 5C 4C 3C 2C 8D 8H KS
  9C QS 7C 6H 5H 4H AH 9D 7H AS
  TC TS 8C 7H 2H 3H KH TD 6H 2D
  QC 9S 9C 8H 9H TH QH QD 5H 3D
  KC 8S TC QC KC AC AD KD 4H 4D
  AC 7S 6S 5S 4S 3S 2S 2H 3H 5D
  ** AD KD QD TD 9D 8D 7D 6D **`;

/** The card that each square shows, row by row from the top left. A corner shows none. */
export const GRID: readonly (Card | undefined)[] = LAYOUT.trim()
  .split(/\s+/)
  .map((name) => PACK.find((card) => card === name));

export const SQUARES: readonly number[] = GRID.map((_, square) => square);

const SQUARES_BY_CARD = new Map(PACK.map((card) => [card, SQUARES.filter((at) => GRID[at] === card)]));

/** Two squares, or none for a jack. */
export function squaresOf(card: Card): readonly number[] {
  return SQUARES_BY_CARD.get(card) ?? [];
}

export function isCorner(square: number): boolean {
  return GRID[square] === undefined;
}

export function rowOf(square: number): number {
  return Math.floor(square / GRID_SIZE);
}

export function columnOf(square: number): number {
  return square % GRID_SIZE;
}

/** Such as "row 5, column 5", counting from 1 as people do. */
export function placeOf(square: number): string {
  return `row ${rowOf(square) + 1}, column ${columnOf(square) + 1}`;
}
