import {
  type Bearing,
  bearingOf,
  directionOf,
  type Match,
  MAX_HEAT,
  MOUNTS,
  nth,
  type Pickup,
  PICKUP_KINDS,
  STRUCK,
  seatOf,
  type Ship,
  toHull,
} from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import {
  AMMO_FIELDS,
  type ArenaState,
  NO_SEAT,
  PickupState,
  HIT_SLOTS,
  HitState,
  NO_SHIP,
  SHOT_SLOTS,
  ShipState,
  ShotState,
} from "../protocol/arena.ts";
import { RemotePilot } from "./remote-pilot.ts";

const direction = new Vec3();
const bearing: Bearing = { yaw: 0, pitch: 0 };

/** The arrays change only before the first match. From then on only their items' fields do. */
export function furnish(state: ArenaState, ships: number): void {
  while (state.ships.length > ships) state.ships.pop();
  while (state.ships.length < ships) state.ships.push(new ShipState());
  while (state.pickups.length < PICKUP_KINDS.length) state.pickups.push(new PickupState());
  while (state.shots.length < SHOT_SLOTS) state.shots.push(new ShotState());
  while (state.hits.length < HIT_SLOTS) state.hits.push(new HitState());
}

/** Copies the match as it stands into the state, but for the poses: see `SentHistory`. */
export function mirror(match: Match, state: ArenaState): void {
  for (const ship of match.ships) {
    const shown = nth(state.ships, ship.index);
    mirrorShip(ship, shown);
    mirrorGauges(ship, shown);
  }
  match.pickups.all.forEach((pickup, index) => mirrorPickup(pickup, nth(state.pickups, index)));
}

/** Adds the last tick's shots and hits to their rings. */
export function mirrorGunfire({ battery }: Match, state: ArenaState): void {
  for (const shot of battery.shots) {
    const slot = nth(state.shots, state.shotCount % SHOT_SLOTS);
    slot.seat = seatOf(shot.ship, shot.mount);
    slot.weapon = shot.weapon;
    slot.firedAtMs = shot.firedAtMs;
    slot.yaw = shot.yaw;
    slot.pitch = shot.pitch;
    slot.lock = shot.lock ?? NO_SHIP;
    state.shotCount = (state.shotCount + 1) & 0xffff;
  }
  for (const { shot, target, struck } of battery.hits) {
    const slot = nth(state.hits, state.hitCount % HIT_SLOTS);
    slot.seat = seatOf(shot.ship, shot.mount);
    slot.firedAtMs = shot.firedAtMs;
    slot.target = target;
    slot.struck = STRUCK.indexOf(struck);
    state.hitCount = (state.hitCount + 1) & 0xffff;
  }
}

function mirrorShip({ craft, pilot, hull, shield, loss }: Ship, shown: ShipState): void {
  const spin = craft.body.angularVelocity;
  shown.wx = spin.x;
  shown.wy = spin.y;
  shown.wz = spin.z;
  shown.slack = pilot instanceof RemotePilot && !loss ? pilot.slack : 0;
  if (shield < shown.shield) shown.shield = Math.floor(shield);
  if (shown.hull === hull) return;
  const shooter = loss?.cause === "gunfire" ? loss : undefined;
  shown.hull = hull;
  shown.lostTo = loss?.cause ?? "";
  shown.lostBy = shooter?.by ?? NO_SHIP;
  shown.lostBySeat = shooter ? seatOf(shooter.by, shooter.mount) : NO_SEAT;
  shown.lostToWeapon = shooter?.weapon ?? 0;
  shown.lostAtMs = loss?.atMs ?? 0;
}

function mirrorPickup({ present, position, takenBy }: Pickup, shown: PickupState): void {
  if (shown.present === present) return;
  shown.assign({ present, x: position.x, y: position.y, z: position.z, takenBy: takenBy ?? NO_SHIP });
}

function mirrorGauges({ craft, turrets, shield, power }: Ship, shown: ShipState): void {
  shown.shield = Math.floor(shield);
  shown.power = Math.max(0, Math.floor(power));
  shown.thrust = craft.controls.allStop ? -1 : craft.controls.thrust;
  for (const mount of MOUNTS) {
    const { aim, gun, weapon } = turrets[mount];
    const turret = shown[mount];
    bearingOf(toHull(craft.body, directionOf(aim, direction), direction), bearing);
    turret.yaw = bearing.yaw;
    turret.pitch = bearing.pitch;
    turret.heatPercent = Math.ceil((100 * gun.heat) / MAX_HEAT);
    turret.overheated = gun.overheated;
    turret.weapon = weapon;
    turret.chargePercent = Math.floor(100 * gun.charge);
    turret.lock = gun.lock ?? NO_SHIP;
    gun.slots.forEach(({ ammo }, slot) => (turret[nth(AMMO_FIELDS, slot)] = ammo));
  }
}
