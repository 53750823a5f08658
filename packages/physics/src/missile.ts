import { Vec3 } from "cannon-es";
import type { Field } from "./field.ts";
import { clamp, nth } from "./numbers.ts";
import type { Motion } from "./pose.ts";
import { Projectile, type Shot } from "./projectile.ts";
import type { MissileWeapon } from "./specs.ts";
import { TICK_MS } from "./time.ts";

/** As a target for gunners. It is larger than it looks, because it is fast. */
export const MISSILE_RADIUS_M = 2;
export const MISSILE_FUSE_M = 2;
export const LAUNCH_MPS = 40;
/** Away from the hull. Flying straight down the line of fire, it would meet every shot that was meant for its ship. */
export const LOFT_MPS = 40;
const LEG_SECONDS = TICK_MS / 1000;
const LONGEST_LEAD_SECONDS = 1.5;
const BLIND_LEGS_TO_LOSE = 5;

const change = new Vec3();

/**
 * It flies in straight legs of one tick, each steered by where its quarry was as the leg began. Pages have the
 * same history as the server, so they trace the same path from the launch alone.
 */
export class Missile extends Projectile {
  /** The ship that it chases. Once lost, it is never found again. */
  quarry: number | undefined;
  /** Whether a gunner destroyed it. */
  shotDown = false;
  private legs = 0;
  private blindLegs = 0;
  private readonly head: Vec3;
  /** Where each leg began, three numbers to a leg, because shots at it are judged in the past. */
  private readonly path: Float64Array;

  constructor(
    shot: Shot,
    readonly weapon: MissileWeapon,
    origin: Vec3,
    /** On its latest leg. */
    readonly velocity: Vec3,
  ) {
    super(shot, weapon.lifeMs);
    this.quarry = shot.lock;
    this.head = origin;
    this.path = new Float64Array(3 * (Math.ceil(weapon.lifeMs / TICK_MS) + 2));
    this.mark();
  }

  get plannedToMs(): number {
    return this.shot.firedAtMs + this.legs * TICK_MS;
  }

  override positionAt(timeMs: number, out: Vec3): Vec3 {
    const legs = clamp((timeMs - this.shot.firedAtMs) / TICK_MS, 0, this.legs);
    const at = 3 * Math.floor(legs);
    const share = legs % 1;
    return out.set(this.along(at, share), this.along(at + 1, share), this.along(at + 2, share));
  }

  /** Plans one more leg. `quarry` is how that ship stood at `plannedToMs`, unless it has been destroyed. */
  steer(quarry: Motion | undefined, field: Field): void {
    const { head, velocity, plannedToMs } = this;
    const seen = quarry && field.clearShare(head, quarry.position, plannedToMs) === 1;
    this.blindLegs = seen ? 0 : this.blindLegs + 1;
    if (this.blindLegs >= BLIND_LEGS_TO_LOSE) this.quarry = undefined;
    if (seen) this.turnTowards(quarry);

    const legEndMs = plannedToMs + TICK_MS;
    const reachedAtMs = field.reachedAtMs(head, velocity, 0, plannedToMs, legEndMs);
    if (reachedAtMs < legEndMs) this.stopAt(reachedAtMs);
    head.addScaledVector(LEG_SECONDS, velocity, head);
    this.legs++;
    this.mark();
  }

  private turnTowards({ position, velocity }: Motion): void {
    const { speedMps, steerMps2 } = this.weapon;
    const leadSeconds = Math.min(LONGEST_LEAD_SECONDS, position.distanceTo(this.head) / speedMps);
    position.addScaledVector(leadSeconds, velocity, change).vsub(this.head, change);
    change.normalize();
    change.scale(speedMps, change).vsub(this.velocity, change);
    const changeMps = Math.min(change.normalize(), steerMps2 * LEG_SECONDS);
    this.velocity.addScaledVector(changeMps, change, this.velocity);
  }

  private mark(): void {
    const at = 3 * this.legs;
    this.path[at] = this.head.x;
    this.path[at + 1] = this.head.y;
    this.path[at + 2] = this.head.z;
  }

  private along(at: number, share: number): number {
    const from = nth(this.path, at);
    return share === 0 ? from : from + share * (nth(this.path, at + 3) - from);
  }
}
