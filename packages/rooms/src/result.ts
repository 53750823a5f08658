import type { Finisher, Unrated } from "./protocol/records.ts";

export interface ResultSeat extends Omit<Finisher, "userId" | "rating"> {
  userId: string | undefined;
}

export interface GameResult {
  roomId: string;
  game: string;
  /** Whoever was not a member by then played as a guest. */
  startedAtMs: number;
  unrated: Unrated | null;
  seats: ResultSeat[];
  /** The rest, in the game's own terms. */
  details: Record<string, unknown>;
}

/** A side's place, from 1: one more than the number of sides that did better. `merits` are by side. */
export function placeOf(side: number, merits: ReadonlyMap<number, number>): number {
  const own = merits.get(side) ?? -Infinity;
  return 1 + [...merits.values()].filter((merit) => merit > own).length;
}
