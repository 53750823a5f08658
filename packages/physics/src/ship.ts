import { type Controls, Craft } from "./craft.ts";
import type { Mount } from "./crew.ts";
import { Gun } from "./gun.ts";
import type { Pose } from "./pose.ts";
import type { ShipSetup, ShipSpec, Weapon } from "./specs.ts";
import { TICK_HZ } from "./time.ts";
import type { Bearing } from "./turret.ts";

export const SHIELD_RESTS_MS = 4000;
const SHIELD_POWER_PER_SECOND = 5;

/** What a gunner does during one tick. The bearing is in world space. */
export interface GunOrder extends Bearing {
  fire: boolean;
  /** Its place among the match's weapons. */
  weapon: number;
  /** The match time that the gunner was looking at. */
  seenAtMs: number;
}

/** People and bots work a ship through these two interfaces alone. */
export interface Pilot {
  controls(): Readonly<Controls>;
}

export interface Gunner {
  /** Each order passes one tick of the gun: normally one, none while a person's are late, then several. */
  orders(nowMs: number): readonly Readonly<GunOrder>[];
}

/** What one member of a crew has done. It goes with them from seat to seat. */
export class Tally {
  shots = 0;
  hits = 0;
  /** To hulls and shields. */
  damage = 0;
  kills = 0;
  missilesDowned = 0;
  pickups = 0;
  collisions = 0;
}

export class Turret {
  gunner: Gunner | undefined;
  tally = new Tally();
  readonly aim: Bearing = { yaw: 0, pitch: 0 };
  /** The one that its gunner has ready, as a place among the match's weapons. */
  weapon: number;

  constructor(
    readonly mount: Mount,
    readonly gun: Gun,
  ) {
    this.weapon = gun.slots[0]?.place ?? 0;
  }
}

export type Harm =
  | { cause: "gunfire"; by: number; mount: Mount; weapon: number }
  | { cause: "collision" }
  | { cause: "bound" };

export class Ship {
  pilot: Pilot | undefined;
  /** The pilot's. */
  tally = new Tally();
  readonly spec: ShipSpec;
  readonly craft: Craft;
  readonly turrets: Readonly<Record<Mount, Turret>>;
  hull: number;
  shield: number;
  /** Both turrets and the shield draw on it. */
  power: number;
  /** All that its turrets have dealt. */
  damageDealt = 0;
  /** The enemy that its crew have marked. */
  marked: number | undefined;
  /** What took the last of the hull. */
  loss: (Harm & { atMs: number }) | undefined;
  private shotAtMs = -Infinity;

  constructor(
    readonly index: number,
    { spec, loadouts }: ShipSetup,
    weapons: readonly Weapon[],
    start: Pose,
  ) {
    this.spec = spec;
    this.craft = new Craft(spec, start);
    const turretOf = (mount: Mount): Turret => new Turret(mount, new Gun(weapons, loadouts[mount]));
    this.turrets = { upper: turretOf("upper"), lower: turretOf("lower") };
    ({ hull: this.hull, shield: this.shield, power: this.power } = spec);
  }

  /** Passes one tick of the generator and the shield. The hull never mends by itself. */
  recharge(nowMs: number): void {
    const { spec } = this;
    this.power = Math.min(spec.power, this.power + spec.powerPerSecond / TICK_HZ);
    const draw = SHIELD_POWER_PER_SECOND / TICK_HZ;
    if (this.shield >= spec.shield || nowMs < this.shotAtMs + SHIELD_RESTS_MS || this.power < draw) return;
    this.shield = Math.min(spec.shield, this.shield + spec.shieldPerSecond / TICK_HZ);
    this.power -= draw;
  }

  /** The shield stops what it can of a shot, and the hull takes the rest. Returns the points that both lost. */
  absorb({ shieldDamage, hullDamage }: Weapon, harm: Harm, nowMs: number): number {
    const drained = Math.min(this.shield, shieldDamage);
    this.shield -= drained;
    this.shotAtMs = nowMs;
    return Math.round(drained) + this.suffer(hullDamage * (1 - drained / shieldDamage), harm, nowMs);
  }

  /** Straight to the hull. Returns the damage that it really took. */
  suffer(damage: number, harm: Harm, nowMs: number): number {
    const taken = Math.min(this.hull, Math.round(damage));
    this.hull -= taken;
    if (taken > 0 && this.hull === 0) this.loss = { ...harm, atMs: nowMs };
    return taken;
  }

  rebuild(): void {
    ({ hull: this.hull, shield: this.shield, power: this.power } = this.spec);
    this.loss = undefined;
  }
}
