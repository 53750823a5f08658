import type { InputHandle } from "@colyseus/sdk";
import {
  type Bearing,
  directionOf,
  Gun,
  inArc,
  MAX_HEAT,
  type Mount,
  type Pose,
  type Shot,
  WEAPONS,
} from "@wardroom/physics";
import type { ArenaInput, TurretState } from "@wardroom/rooms/protocol";
import { Vec3 } from "cannon-es";
import { Pacer } from "./pacer.ts";

/** Where a gunner points, in world space, and whether they hold the trigger. */
export interface Aim extends Bearing {
  fire: boolean;
  weapon: number;
}

const direction = new Vec3();

/**
 * The gunner's end of the link. It runs a copy of the gun and sets `fire` only on the inputs that shoot, so the
 * page shows each shot at once and the server fires the same ones.
 */
export class Trigger {
  readonly gun = new Gun();
  inArc = true;
  private readonly pacer = new Pacer();

  constructor(
    private readonly input: InputHandle<ArenaInput>,
    readonly ship: number,
    readonly mount: Mount,
    turret: TurretState,
    private readonly onShot: (shot: Shot) => void,
  ) {
    this.gun.heat = (turret.heatPercent * MAX_HEAT) / 100;
    this.gun.overheated = turret.overheated;
  }

  /** Sends the inputs that are due and returns how many. `pose` is the ship's on screen, at `shownMs`. */
  frame(elapsedMs: number, aim: Readonly<Aim>, pose: Pose, shownMs: number): number {
    const { data } = this.input;
    data.aimYaw = aim.yaw;
    data.aimPitch = aim.pitch;
    data.weapon = aim.weapon;
    // Read back, because the input has rounded them as the server will see them.
    const bearing = { yaw: data.aimYaw, pitch: data.aimPitch };
    this.inArc = inArc(pose, this.mount, directionOf(bearing, direction));

    const ticks = this.pacer.ticksIn(elapsedMs);
    for (let tick = 0; tick < ticks; tick++) {
      data.fire = this.gun.step(aim.fire && this.inArc ? WEAPONS[aim.weapon] : undefined);
      const sent = this.input.send() > 0;
      if (!sent || !data.fire) continue;
      this.onShot({ ...bearing, ship: this.ship, mount: this.mount, weapon: aim.weapon, firedAtMs: shownMs });
    }
    return ticks;
  }

  dispose(): void {
    this.input.data.fire = false;
  }
}
