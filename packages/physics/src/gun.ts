import { nth } from "./numbers.ts";
import type { Weapon } from "./specs.ts";

export const MAX_HEAT = 1000;
export const COOLING_PER_TICK = 14;
const RECOVERED_HEAT = 400;
/** After a slow weapon, the turret's others wait only this long. */
const LONGEST_PAUSE_TICKS = 6;

/** One of the weapons that a turret carries. */
export interface Slot {
  /** Its place among the match's weapons. */
  readonly place: number;
  readonly weapon: Weapon;
  ammo: number;
  reloadTicks: number;
}

export type Hindrance = "overheated" | "ammo" | "power" | "reloading";

/** A turret's weapons, and the heat that they share. The gunner's page runs a copy, to show shots at once. */
export class Gun {
  readonly slots: readonly Slot[];
  heat = 0;
  overheated = false;
  /** The ship that a missile is locking on to. */
  lock: number | undefined;
  private charging: Slot | undefined;
  private chargeTicks = 0;
  private pauseTicks = 0;

  constructor(weapons: readonly Weapon[], loadout: readonly number[]) {
    this.slots = loadout.map((place) => {
      const weapon = nth(weapons, place);
      return { place, weapon, ammo: weapon.ammo, reloadTicks: 0 };
    });
  }

  /** How far a charge or a lock has come, from 0 to 1. */
  get charge(): number {
    return this.charging ? this.chargeTicks / this.charging.weapon.chargeTicks : 0;
  }

  slotOf(place: number): Slot | undefined {
    for (const slot of this.slots) if (slot.place === place) return slot;
    return undefined;
  }

  /** Why a weapon cannot fire now, with this much power in the ship. */
  hindrance({ weapon, ammo, reloadTicks }: Slot, power: number): Hindrance | undefined {
    if (this.overheated) return "overheated";
    if (weapon.ammo > 0 && ammo <= 0) return "ammo";
    if (weapon.power > Math.max(0, power)) return "power";
    return reloadTicks > 0 || this.pauseTicks > 0 ? "reloading" : undefined;
  }

  /**
   * Passes one tick, with the trigger of `held` pulled if one is given, and returns whether it fired.
   * `sighted` is the ship that a missile could lock on to.
   */
  step(held?: Slot, power: number = 0, sighted?: number): boolean {
    this.heat = Math.max(0, this.heat - COOLING_PER_TICK);
    if (this.heat <= RECOVERED_HEAT) this.overheated = false;
    this.pauseTicks = Math.max(0, this.pauseTicks - 1);
    for (const slot of this.slots) slot.reloadTicks = Math.max(0, slot.reloadTicks - 1);

    const blind = held?.weapon.kind === "missile" && sighted === undefined;
    const ready = held && !blind && !this.hindrance(held, power) ? held : undefined;
    if (ready !== this.charging || sighted !== this.lock) this.chargeTicks = 0;
    const fires = ready !== undefined && ++this.chargeTicks >= ready.weapon.chargeTicks;
    this.charging = fires ? undefined : ready;
    this.lock = this.charging && sighted;
    if (fires) this.discharge(ready);
    return fires;
  }

  /** Adds this share of each weapon's full load. */
  resupply(share: number): void {
    for (const slot of this.slots) {
      slot.ammo = Math.min(slot.weapon.ammo, slot.ammo + Math.ceil(share * slot.weapon.ammo));
    }
  }

  private discharge(slot: Slot): void {
    const { reloadTicks, heat, ammo } = slot.weapon;
    slot.reloadTicks = reloadTicks;
    if (ammo > 0) slot.ammo--;
    this.pauseTicks = Math.min(reloadTicks, LONGEST_PAUSE_TICKS);
    this.heat = Math.min(MAX_HEAT, this.heat + heat);
    this.overheated = this.heat === MAX_HEAT;
  }
}
