import type { InputHandle } from "@colyseus/sdk";
import {
  type Bearing,
  COUNTDOWN_MS,
  directionOf,
  Gun,
  inArc,
  type MatchSetup,
  MAX_HEAT,
  type Mount,
  nth,
  type Pose,
  type ShipSpec,
  type Slot,
} from "@wardroom/physics";
import type { ArenaInput, ShipState } from "@wardroom/rooms/protocol";
import { Vec3 } from "cannon-es";
import type { Gunfire } from "./gunfire.ts";
import { Pacer } from "./pacer.ts";
import { Supplies } from "./supplies.ts";

/** Where a gunner points, in world space, and whether they hold the trigger. */
export interface Aim extends Bearing {
  fire: boolean;
  /** Its place among the match's weapons. One that the turret does not carry leaves the last one ready. */
  weapon: number;
}

const direction = new Vec3();
const bearing: Bearing = { yaw: 0, pitch: 0 };

/**
 * The gunner's end of the link. It runs a copy of the gun and sets `fire` only on the inputs that charge or shoot,
 * so the page shows each shot at once and the server fires the same ones.
 */
export class Trigger {
  readonly gun: Gun;
  readonly supplies: Supplies;
  /** The weapon that is ready. */
  slot: Slot;
  inArc = true;
  /** The ship that the ready missile would lock on to. */
  sighted: number | undefined;
  private readonly spec: ShipSpec;
  private readonly pacer = new Pacer();

  constructor(
    private readonly input: InputHandle<ArenaInput>,
    private readonly gunfire: Gunfire,
    setup: MatchSetup,
    readonly ship: number,
    readonly mount: Mount,
    state: ShipState,
  ) {
    const { spec, loadouts } = nth(setup.ships, ship);
    this.spec = spec;
    this.gun = new Gun(setup.weapons, loadouts[mount]);
    this.gun.heat = (state[mount].heatPercent * MAX_HEAT) / 100;
    this.gun.overheated = state[mount].overheated;
    this.slot = nth(this.gun.slots, 0);
    this.supplies = new Supplies(this.gun, state, mount);
  }

  /** Sends the inputs that are due and returns how many. `pose` is the ship's on screen, at `shownMs`. */
  frame(elapsedMs: number, aim: Readonly<Aim>, pose: Pose, shownMs: number): number {
    const { gun, ship, mount, supplies } = this;
    const { data } = this.input;
    const slot = (this.slot = gun.slotOf(aim.weapon) ?? this.slot);
    data.aimYaw = aim.yaw;
    data.aimPitch = aim.pitch;
    data.weapon = slot.place;
    // Read back, because the input has rounded them as the server will see them.
    bearing.yaw = data.aimYaw;
    bearing.pitch = data.aimPitch;
    this.inArc = inArc(pose, this.spec, mount, directionOf(bearing, direction));
    const lock = (this.sighted =
      slot.weapon.kind === "missile" && this.inArc
        ? this.gunfire.ballistics.sighted(ship, mount, bearing, shownMs, slot.weapon.rangeM)
        : undefined);

    const held = aim.fire && this.inArc && shownMs > COUNTDOWN_MS ? slot : undefined;
    const ticks = this.pacer.ticksIn(elapsedMs);
    for (let tick = 0; tick < ticks; tick++) {
      const fired = gun.step(held, supplies.power, lock);
      data.fire = fired || gun.charge > 0;
      if (this.input.send() === 0 || !fired) continue;
      supplies.spend(slot, shownMs);
      this.gunfire.add({ ...bearing, ship, mount, weapon: slot.place, firedAtMs: shownMs, lock });
    }
    return ticks;
  }

  dispose(): void {
    this.input.data.fire = false;
  }
}
