import { type Gun, type Mount, nth, type Slot } from "@wardroom/physics";
import { AMMO_FIELDS, type ShipState } from "@wardroom/rooms/protocol";

/** A shot that the server has not echoed by then was never fired. */
const FORGOTTEN_AFTER_MS = 1500;

/** A gunner's ammunition and power: the server's count, less the shots that it has not counted yet. */
export class Supplies {
  power = 0;
  private uncounted: { slot: Slot; firedAtMs: number }[] = [];
  private confirmedMs = -Infinity;

  constructor(
    private readonly gun: Gun,
    private readonly ship: ShipState,
    private readonly mount: Mount,
  ) {
    this.recount();
  }

  spend(slot: Slot, firedAtMs: number): void {
    this.uncounted.push({ slot, firedAtMs });
    this.power -= slot.weapon.power;
  }

  /** The server has fired every shot up to this one. */
  confirm(firedAtMs: number): void {
    this.confirmedMs = firedAtMs;
  }

  /** Called after each patch. */
  follow(matchMs: number): void {
    const countedToMs = Math.max(this.confirmedMs, matchMs - FORGOTTEN_AFTER_MS);
    this.uncounted = this.uncounted.filter(({ firedAtMs }) => firedAtMs > countedToMs);
    this.recount();
  }

  private recount(): void {
    const { gun, ship, uncounted } = this;
    this.power = uncounted.reduce((power, { slot }) => power - slot.weapon.power, ship.power);
    gun.slots.forEach((slot, index) => {
      const spent = uncounted.filter((shot) => shot.slot === slot).length;
      slot.ammo = Math.max(0, ship[this.mount][nth(AMMO_FIELDS, index)] - spent);
    });
  }
}
