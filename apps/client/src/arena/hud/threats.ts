import type { ShipState } from "@wardroom/rooms/protocol";
import type { MatchLink } from "../net/match-link.ts";

export type Threat = { kind: "missile"; count: number } | { kind: "lock"; by: number };

/** A wreck's turrets keep their last state, which threatens nobody. */
export function locksOn({ hull, upper, lower }: ShipState, ship: number): boolean {
  return hull > 0 && (upper.lock === ship || lower.lock === ship);
}

/** The most urgent danger from missiles. */
export function threatTo({ room, gunfire }: MatchLink, ship: number): Threat | undefined {
  const count = gunfire.ballistics.missiles.filter(({ quarry }) => quarry === ship).length;
  if (count > 0) return { kind: "missile", count };
  const by = room.state.ships.findIndex((enemy) => locksOn(enemy, ship));
  return by < 0 ? undefined : { kind: "lock", by };
}
