interface Specs {
  readonly name: string;
  readonly damage: number;
  readonly reloadTicks: number;
  readonly heat: number;
}

export interface BoltWeapon extends Specs {
  readonly kind: "bolt";
  /** Added to the ship's own velocity. */
  readonly speedMps: number;
  readonly lifeMs: number;
}

export interface BeamWeapon extends Specs {
  readonly kind: "beam";
  readonly rangeM: number;
}

export type Weapon = BoltWeapon | BeamWeapon;

export const MACHINE_GUN: BoltWeapon = {
  kind: "bolt",
  name: "Machine gun",
  damage: 8,
  reloadTicks: 2,
  heat: 36,
  speedMps: 400,
  lifeMs: 1500,
};

export const LASER: BeamWeapon = {
  kind: "beam",
  name: "Laser",
  damage: 12,
  reloadTicks: 6,
  heat: 120,
  rangeM: 600,
};

/** Inputs and shots name a weapon by its place here. */
export const WEAPONS: readonly Weapon[] = [MACHINE_GUN, LASER];

export const MAX_HEAT = 1000;
const COOLING_PER_TICK = 14;
const RECOVERED_HEAT = 400;

/** A turret's reload and heat, which its weapons share. The gunner's page runs a copy, to show shots at once. */
export class Gun {
  heat = 0;
  overheated = false;
  private reloadTicks = 0;

  /** Passes one tick, with the trigger of `weapon` held if one is given. Returns whether it fired. */
  step(weapon?: Weapon): boolean {
    this.heat = Math.max(0, this.heat - COOLING_PER_TICK);
    this.reloadTicks = Math.max(0, this.reloadTicks - 1);
    if (this.heat <= RECOVERED_HEAT) this.overheated = false;
    if (!weapon || this.overheated || this.reloadTicks > 0) return false;
    this.reloadTicks = weapon.reloadTicks;
    this.heat = Math.min(MAX_HEAT, this.heat + weapon.heat);
    this.overheated = this.heat === MAX_HEAT;
    return true;
  }
}
