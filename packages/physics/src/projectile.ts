import type { Vec3 } from "cannon-es";
import type { Mount } from "./crew.ts";
import type { Missile } from "./missile.ts";
import type { BoltWeapon } from "./specs.ts";
import type { Bearing } from "./turret.ts";

/** A pull of the trigger. The bearing is in world space; everything else follows from the history. */
export interface Shot extends Bearing {
  ship: number;
  mount: Mount;
  weapon: number;
  /** The match time on the gunner's screen. */
  firedAtMs: number;
  /** The ship that a missile was locked on to. */
  lock?: number | undefined;
}

/** How a shot ended. */
export interface Strike {
  /** Whether anything cut it short. With neither of the others, that was an obstacle. */
  stopped: boolean;
  target: number | undefined;
  /** The missile that it shot down. */
  downed: Missile | undefined;
}

export interface Beam extends Strike {
  readonly from: Vec3;
  readonly to: Vec3;
}

/** A shot that takes time to arrive. */
export abstract class Projectile implements Strike {
  stopped = false;
  target: number | undefined;
  downed: Missile | undefined;
  sweptToMs: number;
  /** It only ever comes forward. */
  endsAtMs: number;

  constructor(
    readonly shot: Shot,
    lifeMs: number,
  ) {
    this.sweptToMs = shot.firedAtMs;
    this.endsAtMs = shot.firedAtMs + lifeMs;
  }

  abstract positionAt(timeMs: number, out: Vec3): Vec3;

  /** Of two things in its way, the earlier counts. */
  stopAt(timeMs: number, target?: number, downed?: Missile): void {
    if (timeMs >= this.endsAtMs) return;
    this.endsAtMs = timeMs;
    this.stopped = true;
    this.target = target;
    this.downed = downed;
  }
}

/** A machine gun's round or a pulse. It keeps its course. */
export class Bolt extends Projectile {
  /** Nothing can reach its path before this time, so nothing is tested until then. */
  clearUntilMs = 0;

  constructor(
    shot: Shot,
    readonly weapon: BoltWeapon,
    readonly origin: Vec3,
    readonly velocity: Vec3,
  ) {
    super(shot, weapon.lifeMs);
  }

  override positionAt(timeMs: number, out: Vec3): Vec3 {
    return this.origin.addScaledVector((timeMs - this.shot.firedAtMs) / 1000, this.velocity, out);
  }
}
