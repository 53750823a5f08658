import { type Match, nth, type Outcome, type Ship, shipOf, stationOf } from "@wardroom/physics";
import type { Seats } from "../seats.ts";
import type { GameResult } from "../services.ts";

export function damageDealt({ turrets }: Ship): number {
  return turrets.upper.damage + turrets.lower.damage;
}

/** A gunner scores the damage that their turret dealt, and a pilot their whole ship's. */
export function resultOf(
  match: Match,
  outcome: Outcome,
  seats: Seats,
): Pick<GameResult, "seats" | "details"> {
  return {
    seats: seats.all.flatMap(({ holder, userId, name }, seat) => {
      if (holder === "nobody") return [];
      const ship = nth(match.ships, shipOf(seat));
      const station = stationOf(seat);
      const score = station === "pilot" ? damageDealt(ship) : ship.turrets[station].damage;
      return {
        seat,
        userId: holder === "person" ? userId : undefined,
        name,
        won: ship.index === outcome.winner,
        score,
      };
    }),
    details: { ...match.setup, ...outcome },
  };
}
