import { Body, Ray, RAY_MODES, RaycastResult, Sphere, Vec3 } from "cannon-es";
import { SHIP_RADIUS_M, TOP_SPEED_MPS } from "./craft.ts";
import type { Mount } from "./crew.ts";
import { nth } from "./numbers.ts";
import { type History, newPose } from "./pose.ts";
import { TICK_MS } from "./time.ts";
import { type Bearing, directionOf, muzzleOf } from "./turret.ts";
import type { BeamWeapon, BoltWeapon } from "./weapons.ts";

/** A pull of the trigger. The bearing is in world space; everything else follows from the history. */
export interface Shot extends Bearing {
  ship: number;
  mount: Mount;
  weapon: number;
  /** The match time on the gunner's screen. */
  firedAtMs: number;
}

export interface Beam {
  readonly from: Vec3;
  readonly to: Vec3;
  /** Whether an asteroid or a ship cut it short. */
  readonly stopped: boolean;
  readonly target: number | undefined;
}

export interface Bolt {
  readonly shot: Shot;
  readonly origin: Vec3;
  readonly velocity: Vec3;
  sweptToMs: number;
  /** Known from the start, unless a ship gets in the way. */
  endsAtMs: number;
  stopped: boolean;
  target: number | undefined;
  /** No ship can reach the bolt's path before this time, so none is tested until then. */
  clearUntilMs: number;
}

export function boltPosition(bolt: Bolt, timeMs: number, out: Vec3): Vec3 {
  return bolt.origin.addScaledVector((timeMs - bolt.shot.firedAtMs) / 1000, bolt.velocity, out);
}

const pose = newPose();
const aim = new Vec3();
const pathEnd = new Vec3();

/** Traces shots through the history with cannon-es rays. The server and the pages run this same code. */
export class Ballistics {
  private readonly ray = Object.assign(new Ray(), { mode: RAY_MODES.CLOSEST });
  private readonly result = new RaycastResult();
  /** Stands for any ship: rays are moved into the ship's frame, where it is at rest at the origin. */
  private readonly hull = new Body({ shape: new Sphere(SHIP_RADIUS_M) });

  constructor(
    private readonly asteroids: readonly Body[],
    private readonly history: History,
    private readonly ships: ArrayLike<{ readonly hull: number }>,
  ) {}

  /** The share of the way from `from` to `to` that no asteroid blocks. */
  clearShare(from: Vec3, to: Vec3): number {
    this.ray.from.copy(from);
    this.ray.to.copy(to);
    to.vsub(from, aim);
    const length = aim.normalize();
    let share = 1;
    for (const asteroid of this.asteroids) {
      if (passesNear(from, aim, length, asteroid)) share = Math.min(share, this.shareUpTo(asteroid));
    }
    return share;
  }

  traceBeam(shot: Shot, weapon: BeamWeapon): Beam {
    const from = this.muzzle(shot);
    const to = from.addScaledVector(weapon.rangeM, directionOf(shot, aim));
    let share = this.clearShare(from, to);
    let target: number | undefined;
    for (let ship = 0; ship < this.ships.length; ship++) {
      if (!this.canHit(shot, ship)) continue;
      const { position } = this.history.poseAt(ship, shot.firedAtMs, pose);
      from.vsub(position, this.ray.from);
      to.vsub(position, this.ray.to);
      const shareToShip = this.shareUpTo(this.hull);
      if (shareToShip < share) [share, target] = [shareToShip, ship];
    }
    from.lerp(to, share, to);
    return { from, to, stopped: share < 1, target };
  }

  launch(shot: Shot, weapon: BoltWeapon): Bolt {
    const origin = this.muzzle(shot);
    const velocity = pose.velocity.addScaledVector(weapon.speedMps, directionOf(shot, aim));
    const share = this.clearShare(origin, origin.addScaledVector(weapon.lifeMs / 1000, velocity, pathEnd));
    return {
      shot,
      origin,
      velocity,
      sweptToMs: shot.firedAtMs,
      clearUntilMs: shot.firedAtMs,
      endsAtMs: shot.firedAtMs + share * weapon.lifeMs,
      stopped: share < 1,
      target: undefined,
    };
  }

  /** Flies a bolt on to `timeMs`, a tick at a time, so that a late shot catches up. Returns whether it ended. */
  sweep(bolt: Bolt, timeMs: number): boolean {
    for (;;) {
      const untilMs = Math.min(timeMs, bolt.endsAtMs);
      const fromMs = Math.max(bolt.sweptToMs, bolt.clearUntilMs);
      if (fromMs >= untilMs) return timeMs >= bolt.endsAtMs;
      bolt.sweptToMs = Math.min(untilMs, fromMs + TICK_MS + 1);
      this.sweepShips(bolt, fromMs, bolt.sweptToMs);
    }
  }

  private sweepShips(bolt: Bolt, fromMs: number, toMs: number): void {
    const { from, to } = this.ray;
    let nearestM = Infinity;
    for (let ship = 0; ship < this.ships.length; ship++) {
      if (!this.canHit(bolt.shot, ship)) continue;
      boltPosition(bolt, fromMs, from).vsub(this.history.poseAt(ship, fromMs, pose).position, from);
      boltPosition(bolt, toMs, to).vsub(this.history.poseAt(ship, toMs, pose).position, to);
      nearestM = Math.min(nearestM, to.length());
      const share = this.shareUpTo(this.hull);
      const struckAtMs = fromMs + share * (toMs - fromMs);
      if (share < 1 && struckAtMs < bolt.endsAtMs) {
        Object.assign(bolt, { endsAtMs: struckAtMs, stopped: true, target: ship });
      }
    }
    // A bounce can carry a ship past its top speed for one step, hence the margin.
    const closingMps = bolt.velocity.length() + 2 * TOP_SPEED_MPS;
    bolt.clearUntilMs = toMs + (1000 * (nearestM - SHIP_RADIUS_M)) / closingMps;
  }

  private canHit(shot: Shot, ship: number): boolean {
    return ship !== shot.ship && nth(this.ships, ship).hull > 0;
  }

  /** Leaves the firing ship's pose in `pose`. */
  private muzzle(shot: Shot): Vec3 {
    return muzzleOf(this.history.poseAt(shot.ship, shot.firedAtMs, pose), shot.mount, new Vec3());
  }

  /** The share of the current ray that lies before `body`: 1 if it misses. */
  private shareUpTo(body: Body): number {
    this.result.reset();
    this.ray.intersectBody(body, this.result);
    return this.result.hasHit ? this.result.distance / this.ray.from.distanceTo(this.ray.to) : 1;
  }
}

const offset = new Vec3();

/** Spares most asteroids the full cannon-es test, which costs ten times as much. */
function passesNear(
  from: Vec3,
  direction: Vec3,
  length: number,
  { position, boundingRadius }: Body,
): boolean {
  position.vsub(from, offset);
  const along = offset.dot(direction);
  if (along < -boundingRadius || along > length + boundingRadius) return false;
  return offset.lengthSquared() - along ** 2 <= boundingRadius ** 2;
}
