import type { Mount } from "./crew.ts";

// Ships, weapons and arenas are plain data. The built-in ones and players' designs take the same path from here on.

/** No design is faster, and the wire has room for no more. */
export const MAX_SHIP_SPEED_MPS = 140;
export const MAX_MISSILE_SPEED_MPS = 260;
export const MAX_WEAPON_SLOTS = 4;

export type Triple = readonly [x: number, y: number, z: number];

export interface Named {
  /** A design that uses a key again replaces what had it. */
  key: string;
  name: string;
  about: string;
}

export const SHIP_LOOKS = ["corvette", "interceptor", "gunship", "drone"] as const;
export type ShipLook = (typeof SHIP_LOOKS)[number];

/** The cone of sky that a turret covers. */
export interface Arc {
  /** How far its axis tips from straight up (or down) towards the nose. */
  leanRad: number;
  /** From the axis to the edge. */
  spreadRad: number;
}

export interface ShipSpec extends Named {
  look: ShipLook;
  /** A ship is this sphere, for collisions and for hits. */
  radiusM: number;
  massKg: number;
  engineN: number;
  brakeN: number;
  topSpeedMps: number;
  /** The fastest turn about each of the hull's axes, in radians a second. */
  topSpin: { pitch: number; yaw: number; roll: number };
  thrusterRadPerS2: number;
  hull: number;
  shield: number;
  shieldPerSecond: number;
  power: number;
  powerPerSecond: number;
  /** The weapons that each turret carries. */
  weaponSlots: number;
  arcs: Record<Mount, Arc>;
}

interface WeaponBase extends Named {
  hullDamage: number;
  shieldDamage: number;
  reloadTicks: number;
  /** How long the trigger must be held first. For a missile, on one target. */
  chargeTicks: number;
  heat: number;
  power: number;
  /** For each turret. With 0 it needs none. */
  ammo: number;
}

export interface BeamWeapon extends WeaponBase {
  kind: "beam";
  rangeM: number;
}

export interface BoltWeapon extends WeaponBase {
  kind: "bolt" | "pulse";
  /** Added to the ship's own velocity. */
  speedMps: number;
  lifeMs: number;
  /** It strikes whatever it passes this close to. */
  burstM: number;
}

export interface MissileWeapon extends WeaponBase {
  kind: "missile";
  speedMps: number;
  lifeMs: number;
  steerMps2: number;
  /** For the lock. */
  rangeM: number;
}

export type Weapon = BeamWeapon | BoltWeapon | MissileWeapon;

export const OBSTACLE_LOOKS = ["rock", "ice", "metal", "solar", "hazard"] as const;
export type ObstacleLook = (typeof OBSTACLE_LOOKS)[number];

export type Solid = { shape: "ball"; radiusM: number } | { shape: "box"; sizeM: Triple };

export type ObstacleSpec = Solid & {
  look: ObstacleLook;
  at: Triple;
  /** About x, then y, then z. */
  turnRad: Triple;
  /** Its copies stand evenly round the line through `pivot` along `axis`, and it spins round that line too. */
  copies: number;
  pivot: Triple;
  axis: Triple;
  spinRadPerS: number;
  /** It swings this far to either side of `at`, and back, once in `slideMs`. */
  slide: Triple;
  slideMs: number;
};

export interface ArenaSpec extends Named {
  radiusM: number;
  /** The colour of its nebula, as `#rrggbb`. */
  sky: string;
  /** Scattered afresh for each seed, wherever there is room. */
  rocks: { count: number; minRadiusM: number; maxRadiusM: number };
  obstacles: ObstacleSpec[];
}

export interface Catalogue {
  ships: ShipSpec[];
  weapons: Weapon[];
  arenas: ArenaSpec[];
}

export interface ShipSetup {
  spec: ShipSpec;
  /** What each turret carries, as places in the match's `weapons`. */
  loadouts: Record<Mount, number[]>;
  /** In place of its spot on the starting ring. */
  at?: Triple;
}

/** All that a page needs to build the same match as the server. */
export interface MatchSetup {
  seed: number;
  arena: ArenaSpec;
  /** Inputs and shots name a weapon by its place here. */
  weapons: Weapon[];
  ships: ShipSetup[];
  closeAfterSeconds: number;
  /** Nobody wins: wrecks come back, and so does ammunition. */
  practice: boolean;
}
