import { nth } from "@wardroom/physics";
import type { ShipState } from "@wardroom/rooms/protocol";
import { Vec3 } from "cannon-es";
import type { MatchLink } from "../net/match-link.ts";

export type Threat = { kind: "missile"; count: number; nearestM: number } | { kind: "lock"; by: number };

const point = new Vec3();

/** A wreck's turrets keep their last state, which threatens nobody. */
export function locksOn({ hull, upper, lower }: ShipState, ship: number): boolean {
  return hull > 0 && (upper.lock === ship || lower.lock === ship);
}

/** The most urgent danger from missiles. */
export function threatTo({ room, gunfire, poses, clock }: MatchLink, ship: number): Threat | undefined {
  const distancesM = gunfire.ballistics.missiles
    .filter(({ quarry }) => quarry === ship)
    .map((missile) => missile.positionAt(clock.shownMs, point).distanceTo(nth(poses, ship).position));
  if (distancesM.length > 0)
    return { kind: "missile", count: distancesM.length, nearestM: Math.min(...distancesM) };
  const by = room.state.ships.findIndex((enemy) => locksOn(enemy, ship));
  return by < 0 ? undefined : { kind: "lock", by };
}
