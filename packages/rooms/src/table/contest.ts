import type { Outcome } from "@wardroom/games";
import { z } from "zod";
import { UNRATED, type Unrated } from "../protocol/records.ts";
import type { RoomRecord, SeatRecord } from "../record.ts";
import { Refusal } from "../refusal.ts";
import { placeOf, type ResultSeat } from "../result.ts";

/** What a table remembers so that its game can be rated, or say why it is not. */
export const contestRecord = z.object({
  startedAtMs: z.number(),
  /** The user who was dealt each seat, or an empty string. */
  lineUp: z.array(z.string()),
  /** The first reason, which nothing undoes. */
  unrated: z.enum(Object.keys(UNRATED) as Unrated[]).nullable(),
  /** Seats, in the order that they resigned. */
  resigned: z.array(z.int()),
});
export type Contest = z.output<typeof contestRecord>;

type SideOf = (seat: number) => number;

export interface Terms {
  seats: readonly SeatRecord[];
  designed: boolean;
  standard: boolean;
  allMembers: boolean;
}

function flawIn({ seats, designed, standard, allMembers }: Terms): Unrated | null {
  if (seats.length < 2) return "solo";
  if (designed) return "design";
  if (!standard) return "options";
  if (seats.some(({ holder }) => holder !== "person")) return "bots";
  if (seats.some(({ label }) => label) || new Set(seats.map(({ userId }) => userId)).size < seats.length)
    return "hotseat";
  return allMembers ? null : "guests";
}

export function openContest(terms: Terms, startedAtMs: number): Contest {
  const lineUp = terms.seats.map(({ userId }) => userId);
  return { startedAtMs, lineUp, unrated: flawIn(terms), resigned: [] };
}

function unrate(contest: Contest, why: Unrated): Contest {
  return { ...contest, unrated: contest.unrated ?? why };
}

/** What a move means for the ratings, besides what it does to the game. */
export type Incident = { kind: "bots" | "hints" | "rollback" } | { kind: "resignation"; seat: number };

export function afterMove(contest: Contest, incident: Incident | undefined): Contest {
  if (!incident) return contest;
  if (incident.kind === "resignation") return { ...contest, resigned: [...contest.resigned, incident.seat] };
  // A rollback may undo a resignation.
  return unrate(incident.kind === "rollback" ? { ...contest, resigned: [] } : contest, incident.kind);
}

/** The seats that are still in the game, and no longer held by whoever was dealt them. */
function vacated({ lineUp, resigned }: Contest, seats: readonly SeatRecord[], sideOf: SideOf): number[] {
  const out = resigned.map(sideOf);
  return [...lineUp.keys()].filter(
    (seat) => seats[seat]?.userId !== lineUp[seat] && !out.includes(sideOf(seat)),
  );
}

/** It refuses to let a player simply stand up from a rated game. Removing one unrates it. */
export function afterSeatChange(contest: Contest, { seats, door }: RoomRecord, sideOf: SideOf): Contest {
  const left = contest.unrated ? [] : vacated(contest, seats, sideOf);
  if (left.length === 0) return contest;
  if (left.some((seat) => !door.removed.includes(contest.lineUp[seat] ?? "")))
    throw new Refusal("forbidden", "This game is rated. Resign before you give up your seat.");
  return unrate(contest, "seats");
}

/** Someone has deleted their account in the middle of the game. */
export function afterDeparture(contest: Contest, userId: string): Contest {
  const seat = contest.lineUp.indexOf(userId);
  return seat < 0 || contest.resigned.includes(seat) ? contest : unrate(contest, "seats");
}

/** What the log says when a game starts rated, or stops being so. */
export function newsOf(before: Contest | null, { unrated }: Contest): string[] {
  if (!before) return unrated ? [] : ["This game is rated."];
  return unrated && !before.unrated ? [`This game is no longer rated, because ${UNRATED[unrated]}.`] : [];
}

/** Winners come first, then the others by score, or level in a draw. Last is whoever resigned first. */
export function finishersOf(
  contest: Contest,
  { winners, scores }: Outcome,
  seats: readonly SeatRecord[],
  sideOf: SideOf,
): ResultSeat[] {
  const out = contest.resigned.map(sideOf);
  function meritOf(seat: number): number {
    if (winners.includes(seat)) return Infinity;
    if (out.includes(sideOf(seat))) return Number.MIN_SAFE_INTEGER + out.indexOf(sideOf(seat));
    return winners.length === 0 ? 0 : (scores[seat] ?? 0);
  }
  const merits = new Map(seats.map((_, seat) => [sideOf(seat), meritOf(seat)]));
  return seats.map((holder, seat) => {
    // While ratings are at stake, a seat is the result of whoever was dealt it.
    const dealt = !contest.unrated || holder.holder === "nobody" ? contest.lineUp[seat] : undefined;
    const userId = dealt || holder.userId || undefined;
    return {
      ...{ seat, userId, name: !userId || userId === holder.userId ? holder.name : "", side: sideOf(seat) },
      ...{ place: placeOf(sideOf(seat), merits), won: winners.includes(seat), score: scores[seat] ?? 0 },
      ...{ resigned: contest.resigned.includes(seat), figures: {} },
    };
  });
}
