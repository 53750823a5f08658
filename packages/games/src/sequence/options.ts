export type RuleSet = "standard" | "quick";

export interface SequenceOptions {
  rules: RuleSet;
  sides: 2 | 3;
}

export const SEAT_COUNTS: readonly number[] = [2, 3, 4, 6, 8, 9, 10, 12];
export const QUICK_SEATS = 4;
export const QUICK_MOVES = 48;
/** Rounds with no change to the board that make a standard game a draw. */
export const IDLE_ROUNDS = 10;

/** The numbers of equal sides that so many players can form. */
export function sideCountsFor(seats: number): (2 | 3)[] {
  return ([2, 3] as const).filter((sides) => seats % sides === 0);
}

export function handSizeFor(seats: number): number {
  if (seats <= 2) return 7;
  if (seats <= 4) return 6;
  if (seats <= 6) return 5;
  return seats <= 9 ? 4 : 3;
}

export function sequencesToWin({ rules, sides }: SequenceOptions): number {
  return rules === "standard" && sides === 2 ? 2 : 1;
}

/** Sides sit alternately. */
export function sideOfSeat(seat: number, { sides }: SequenceOptions): number {
  return seat % sides;
}

export function sideNameOf(side: number): string {
  return ["Green", "Blue", "Red"][side] as string;
}
