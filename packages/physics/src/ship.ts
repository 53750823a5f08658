import { type Controls, Craft } from "./craft.ts";
import type { Mount } from "./crew.ts";
import type { Pose } from "./pose.ts";
import type { Bearing } from "./turret.ts";
import { Gun } from "./weapons.ts";

/** What a gunner does during one tick. The bearing is in world space. */
export interface GunOrder extends Bearing {
  fire: boolean;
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

export class Turret {
  gunner: Gunner | undefined;
  readonly gun = new Gun();
  readonly aim: Bearing = { yaw: 0, pitch: 0 };
  shots = 0;
  hits = 0;
  damage = 0;

  constructor(readonly mount: Mount) {}
}

export type Harm = { cause: "gunfire"; by: number } | { cause: "collision" } | { cause: "bound" };

export class Ship {
  pilot: Pilot | undefined;
  readonly craft: Craft;
  readonly turrets = { upper: new Turret("upper"), lower: new Turret("lower") } as const;
  /** What took the last of the hull. */
  loss: Harm | undefined;

  constructor(
    readonly index: number,
    spawn: Pose,
    public hull: number,
  ) {
    this.craft = new Craft(spawn);
  }

  /** Returns the damage that the hull really took. */
  suffer(damage: number, harm: Harm): number {
    const taken = Math.min(this.hull, Math.round(damage));
    this.hull -= taken;
    if (taken > 0 && this.hull === 0) this.loss = harm;
    return taken;
  }
}
