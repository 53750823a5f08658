import { type Match, nth, type Outcome, shipOf, stationOf } from "@wardroom/physics";
import type { Seats } from "../seats.ts";
import type { GameResult } from "../result.ts";

/** A gunner scores the damage that they dealt, and a pilot their whole ship's. */
export function resultOf(
  { setup, ships }: Match,
  outcome: Outcome,
  seats: Seats,
): Pick<GameResult, "seats" | "details"> {
  return {
    seats: seats.all.flatMap(({ holder, userId, name }, seat) => {
      if (holder === "nobody") return [];
      const ship = nth(ships, shipOf(seat));
      const station = stationOf(seat);
      return {
        seat,
        userId: holder === "person" ? userId : undefined,
        name,
        won: ship.index === outcome.winner,
        score: station === "pilot" ? ship.damageDealt : ship.turrets[station].tally.damage,
      };
    }),
    details: {
      seed: setup.seed,
      arena: setup.arena.key,
      ships: ships.map(({ spec }) => spec.key),
      ...outcome,
    },
  };
}
