import { type Match, nth, type Outcome, shipOf, stationOf, Tally } from "@wardroom/physics";
import type { RoomRecord } from "../record.ts";
import { type GameResult, placeOf, type ResultSeat } from "../result.ts";
import type { Roster } from "./roster.ts";

function figuresOf(seat: number, { shots, hits, kills }: Tally): ResultSeat["figures"] {
  return {
    Station: stationOf(seat) === "pilot" ? "Pilot" : "Gunner",
    Accuracy: shots === 0 ? "–" : `${Math.round((100 * hits) / shots)}%`,
    Kills: kills,
  };
}

/** Ships are placed by how long they lasted. A gunner scores the damage that they dealt, and a pilot their ship's. */
export function resultOf(
  { setup, ships }: Match,
  outcome: Outcome,
  { muster, logbook }: Roster,
  { id: roomId, game, seats }: RoomRecord,
): GameResult {
  const merits = new Map(
    ships.map(({ index, loss }) => [index, index === outcome.winner ? Infinity : (loss?.atMs ?? 0)]),
  );
  // Leaving a rated match takes nobody out of its result.
  const finishers = (muster.unrated ? seats : muster.lineUp).flatMap(({ holder, userId, name }, seat) => {
    if (holder === "nobody") return [];
    const side = shipOf(seat);
    const tally = logbook.tallyOf(userId || seat) ?? new Tally();
    const score = stationOf(seat) === "pilot" ? nth(ships, side).damageDealt : tally.damage;
    return {
      ...{ seat, userId: userId || undefined, name, side, place: placeOf(side, merits) },
      ...{ won: side === outcome.winner, resigned: false, score: Math.round(score) },
      figures: figuresOf(seat, tally),
    };
  });
  return {
    ...{ roomId, game, startedAtMs: muster.startedAtMs, unrated: muster.unrated, seats: finishers },
    details: {
      seed: setup.seed,
      arena: setup.arena.key,
      ships: ships.map(({ spec }) => spec.key),
      ...outcome,
    },
  };
}
