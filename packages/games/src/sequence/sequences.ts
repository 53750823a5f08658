import { isCorner } from "./grid.ts";
import { areDistinct, type Line, LINES, linesThrough } from "./lines.ts";
import { sequencesToWin } from "./options.ts";
import type { Position } from "./state.ts";

/** Under the standard rules a corner counts for every side, and takes no chip. */
export function isSharedCorner({ rules }: Position, square: number): boolean {
  return rules === "standard" && isCorner(square);
}

export function isLocked({ sequences }: Position, square: number): boolean {
  return sequences.some(({ squares }) => squares.includes(square));
}

export function sequencesOf({ sequences }: Position, side: number): Line[] {
  return sequences.filter((locked) => locked.side === side).map(({ squares }) => squares);
}

function countsFor(position: Position, side: number, square: number): boolean {
  return position.chips[square] === side || isSharedCorner(position, square);
}

/** The moves that `side` needs to fill a line: one for a free square, and two for an opposing chip. */
function movesToFill(position: Position, side: number, line: Line): number {
  let moves = 0;
  for (const square of line) {
    if (countsFor(position, side, square)) continue;
    if (isLocked(position, square)) return Infinity;
    moves += position.chips[square] === null ? 1 : 2;
  }
  return moves;
}

function pairAmong(lines: readonly Line[]): Line[] | undefined {
  for (const one of lines) {
    const other = lines.find((line) => areDistinct(one, line));
    if (other) return [one, other];
  }
  return undefined;
}

/** Of the fives in one run, the one that leaves the shortest way to a second along that run. */
function bestToLock(position: Position, side: number, fives: Line[]): Line {
  const seconds = LINES.filter((line) => fives.some((five) => !areDistinct(five, line)));
  const ways = fives.map((five) =>
    Math.min(
      ...seconds.filter((line) => areDistinct(five, line)).map((line) => movesToFill(position, side, line)),
    ),
  );
  return fives[ways.indexOf(Math.min(...ways))] as Line;
}

/** All the sequences that `side` has with a chip on `square`, whether or not the chip is there yet. */
export function sequencesAfter(position: Position, side: number, square: number): Line[] {
  const isFull = (line: Line): boolean => line.every((at) => at === square || countsFor(position, side, at));
  const locked = sequencesOf(position, side);
  const fives = linesThrough(square).filter(isFull);
  if (fives.length === 0) return locked;
  if (sequencesToWin(position) === 1) return fives.slice(0, 1);
  // The locked five is tried first. It gives way only in the middle of nine, which are always two.
  const pair = pairAmong([...locked, ...LINES.filter(isFull)]);
  return pair ?? (locked.length > 0 ? locked : [bestToLock(position, side, fives)]);
}

/** Only a locked chip closes a line for good, since the jacks that remove the others keep coming round. */
export function canStillWin(position: Position, side: number): boolean {
  const isOpen = (line: Line): boolean => movesToFill(position, side, line) < Infinity;
  if (sequencesToWin(position) === 1) return LINES.some(isOpen);
  return LINES.some((one) => isOpen(one) && LINES.some((other) => areDistinct(one, other) && isOpen(other)));
}
