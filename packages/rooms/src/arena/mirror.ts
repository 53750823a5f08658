import {
  type Bearing,
  bearingOf,
  directionOf,
  type Match,
  MAX_HEAT,
  MOUNTS,
  nth,
  seatOf,
  type Ship,
  toHull,
} from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import {
  type ArenaState,
  HIT_SLOTS,
  HitState,
  NO_SHIP,
  SHOT_SLOTS,
  ShipState,
  ShotState,
} from "../protocol/arena.ts";
import { RemotePilot } from "./remote-pilot.ts";

/** Turrets, heat and the engine's flame are only for show, and pages smooth them. */
const SHOW_EVERY_TICKS = 3;

const direction = new Vec3();
const bearing: Bearing = { yaw: 0, pitch: 0 };

/** The arrays change only before the first match. From then on only their items' fields do. */
export function furnish(state: ArenaState, ships: number): void {
  while (state.ships.length > ships) state.ships.pop();
  while (state.ships.length < ships) state.ships.push(new ShipState());
  while (state.shots.length < SHOT_SLOTS) state.shots.push(new ShotState());
  while (state.hits.length < HIT_SLOTS) state.hits.push(new HitState());
}

/** Copies the last step into the state. The poses are already there: see `RewoundHistory`. */
export function mirror(match: Match, state: ArenaState): void {
  for (const ship of match.ships) {
    const shown = nth(state.ships, ship.index);
    mirrorShip(ship, shown, match.timeMs);
    if (match.tick % SHOW_EVERY_TICKS === 0) mirrorLooks(ship, shown);
  }
  for (const shot of match.shots) {
    const slot = nth(state.shots, state.shotCount % SHOT_SLOTS);
    slot.seat = seatOf(shot.ship, shot.mount);
    slot.weapon = shot.weapon;
    slot.firedAtMs = shot.firedAtMs;
    slot.yaw = shot.yaw;
    slot.pitch = shot.pitch;
    state.shotCount = (state.shotCount + 1) & 0xffff;
  }
  for (const { shot, target } of match.hits) {
    const slot = nth(state.hits, state.hitCount % HIT_SLOTS);
    slot.seat = seatOf(shot.ship, shot.mount);
    slot.firedAtMs = shot.firedAtMs;
    slot.target = target;
    state.hitCount = (state.hitCount + 1) & 0xffff;
  }
}

export function mirrorScores(match: Match, state: ArenaState): void {
  state.winner = match.outcome?.winner ?? NO_SHIP;
  for (const ship of match.ships) {
    for (const mount of MOUNTS) {
      const { shots, hits, damage } = ship.turrets[mount];
      nth(state.ships, ship.index)[mount].assign({ shots, hits, damage });
    }
  }
}

function mirrorShip({ craft, pilot, hull, loss }: Ship, shown: ShipState, timeMs: number): void {
  const spin = craft.body.angularVelocity;
  shown.wx = spin.x;
  shown.wy = spin.y;
  shown.wz = spin.z;
  shown.slack = pilot instanceof RemotePilot && !loss ? pilot.slack : 0;
  if (shown.hull === hull) return;
  shown.hull = hull;
  shown.lostTo = loss?.cause ?? "";
  shown.lostBy = loss?.cause === "gunfire" ? loss.by : NO_SHIP;
  shown.lostAtMs = loss ? timeMs : 0;
}

function mirrorLooks({ craft, turrets }: Ship, shown: ShipState): void {
  shown.thrust = craft.controls.allStop ? -1 : craft.controls.thrust;
  for (const mount of MOUNTS) {
    const { aim, gun } = turrets[mount];
    const turret = shown[mount];
    bearingOf(toHull(craft.body, directionOf(aim, direction), direction), bearing);
    turret.yaw = bearing.yaw;
    turret.pitch = bearing.pitch;
    turret.heatPercent = Math.ceil((100 * gun.heat) / MAX_HEAT);
    turret.overheated = gun.overheated;
  }
}
