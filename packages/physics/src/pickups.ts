import { Vec3 } from "cannon-es";
import { MOUNTS } from "./crew.ts";
import type { Random } from "./random.ts";
import { pointInBall } from "./scatter.ts";
import type { Ship } from "./ship.ts";
import type { Space } from "./space.ts";
import { COUNTDOWN_MS } from "./time.ts";

export type PickupKind = "health" | "power";

/** A match has these, each of which comes and goes. */
export const PICKUP_KINDS: readonly PickupKind[] = ["power", "health", "power", "health"];
/** A ship takes one by coming this close with its hull. */
export const PICKUP_RADIUS_M = 9;
const HEALTH_SHARE = 0.25;
const AMMO_SHARE = 0.5;
export const PICKUP_RETURNS_MS = 25_000;
const FIRST_EVERY_MS = 4000;
/** From every obstacle, wherever it may move to. */
const CLEARING_M = 18;
/** From every ship and pickup, so that none is a gift. */
const APART_M = 60;
const BOUND_SHARE = 0.6;

export interface Pickup {
  readonly kind: PickupKind;
  readonly position: Vec3;
  present: boolean;
  dueAtMs: number;
  /** The last ship to take it. */
  takenBy: number | undefined;
}

const spot = new Vec3();

export class Pickups {
  readonly all: readonly Pickup[] = PICKUP_KINDS.map((kind, index) => ({
    kind,
    position: new Vec3(),
    present: false,
    dueAtMs: COUNTDOWN_MS + (index + 1) * FIRST_EVERY_MS,
    takenBy: undefined,
  }));

  constructor(
    private readonly space: Space,
    private readonly random: Random,
  ) {}

  step(ships: readonly Ship[], nowMs: number): void {
    for (const pickup of this.all) {
      if (pickup.present) this.offer(pickup, ships, nowMs);
      else if (nowMs >= pickup.dueAtMs) this.tryPlacing(pickup, ships, nowMs);
    }
  }

  /** One try in each tick, so that a crowded arena costs no more than an empty one. */
  private tryPlacing(pickup: Pickup, ships: readonly Ship[], nowMs: number): void {
    pointInBall(this.random, BOUND_SHARE * this.space.bound.radiusAt(nowMs), spot);
    const crowded =
      ships.some(({ craft }) => craft.body.position.distanceTo(spot) < APART_M) ||
      this.all.some(({ present, position }) => present && position.distanceTo(spot) < APART_M);
    if (crowded || !this.space.field.staysClear(spot, CLEARING_M)) return;
    pickup.position.copy(spot);
    pickup.present = true;
  }

  private offer(pickup: Pickup, ships: readonly Ship[], nowMs: number): void {
    for (const ship of ships) {
      const gapM = ship.craft.body.position.distanceTo(pickup.position) - ship.spec.radiusM;
      if (gapM > PICKUP_RADIUS_M || ship.loss) continue;
      GIFTS[pickup.kind](ship);
      ship.tally.pickups++;
      Object.assign(pickup, { present: false, dueAtMs: nowMs + PICKUP_RETURNS_MS, takenBy: ship.index });
      return;
    }
  }
}

const GIFTS: Record<PickupKind, (ship: Ship) => void> = {
  health(ship) {
    ship.hull = Math.min(ship.spec.hull, ship.hull + Math.ceil(HEALTH_SHARE * ship.spec.hull));
  },
  power(ship) {
    ship.power = ship.spec.power;
    for (const mount of MOUNTS) ship.turrets[mount].gun.resupply(AMMO_SHARE);
  },
};
