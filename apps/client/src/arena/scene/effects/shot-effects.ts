import {
  type Beam,
  type Bolt,
  directionOf,
  type History,
  Missile,
  type Mount,
  muzzleOf,
  newPose,
  nth,
  type Pose,
  type Shot,
} from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import { Color, Vector3 } from "three";
import type { GunfireListener } from "../../net/gunfire.ts";
import type { ShipModel } from "../ship-model.ts";
import { BARREL_LENGTH } from "../ships/fittings.ts";
import { type Burst, BURSTS, PULSE_TINT } from "./bursts.ts";
import type { Effects } from "./effects.ts";
import { RING } from "./flares.ts";
import { Pool } from "./pool.ts";
import { Tracer } from "./tracer.ts";

const MOST_TRACERS = 400;
const MOST_RAYS = 32;
const BEAM_MS = 170;
/** `BURSTS.pulse` is drawn for this reach. */
const PULSE_BURST_M = 10;
const HOT = new Color(1, 0.85, 0.5);

/** Where the ships are and were. A match has all of this, and a preview makes it up. */
export interface Battle {
  readonly clock: { readonly shownMs: number };
  readonly history: History;
  readonly poses: readonly Pose[];
}

interface Ray {
  shot: Shot | undefined;
  target: number | undefined;
  /** Relative to the target, if there is one. */
  readonly end: Vector3;
  ageMs: number;
}

const scratch = new Vec3();
const aim = new Vec3();
const past = newPose();
const head = new Vector3();
const tail = new Vector3();

/**
 * Draws gunfire. A shot is traced in the past that its gunner saw, but it is drawn from the turret and to the
 * target as they stand on this screen: a pilot's own ship runs well ahead of the one that their gunners ride.
 */
export class ShotEffects implements GunfireListener {
  private readonly tracers = new Pool(MOST_TRACERS, () => new Tracer());
  private readonly rays = new Pool<Ray>(MOST_RAYS, () => ({
    shot: undefined,
    target: undefined,
    end: new Vector3(),
    ageMs: 0,
  }));

  constructor(
    private readonly battle: Battle,
    private readonly models: readonly ShipModel[],
    private readonly effects: Effects,
  ) {}

  onLaunch(projectile: Bolt | Missile): void {
    const tracer = this.tracers.take();
    tracer.follow(projectile, this.flashAtMuzzle(projectile.shot), this.battle.clock.shownMs);
    tracer.colour.lerpColors(nth(this.models, projectile.shot.ship).tint, HOT, 0.3);
  }

  onEnd(projectile: Bolt | Missile): void {
    const { weapon, target, endsAtMs, stopped } = projectile;
    this.relative(projectile.positionAt(endsAtMs, scratch), target, endsAtMs, head);
    if (projectile instanceof Missile)
      this.strike(stopped && !projectile.shotDown ? BURSTS.missile : BURSTS.fizzle, head, target);
    else if (stopped && weapon.kind === "pulse")
      this.strike(BURSTS.pulse, head, target, Math.max(0.4, weapon.burstM / PULSE_BURST_M));
    else if (stopped) this.strike(target === undefined ? BURSTS.obstacle : BURSTS.ship, head, target);
  }

  onBeam(shot: Shot, { to, target, stopped }: Beam): void {
    const ray = this.rays.take();
    ray.shot = shot;
    ray.target = target;
    ray.ageMs = 0;
    this.relative(to, target, shot.firedAtMs, ray.end);
    this.flashAtMuzzle(shot);
    if (stopped) this.strike(target === undefined ? BURSTS.obstacle : BURSTS.ship, ray.end, target);
  }

  /** A pulse gathers before the barrels, inside a ring that closes on it. `charge` runs from 0 to 1. */
  drawCharge(ship: number, mount: Mount, charge: number): void {
    if (charge <= 0) return;
    nth(this.models, ship).aheadOf(mount, 0.4, head);
    this.effects.flares.lay(head, 0.5 + 1.3 * charge, PULSE_TINT, 0.5 + charge);
    this.effects.flares.lay(head, 2.2 - 1.4 * charge, PULSE_TINT, 0.8 * charge, RING);
  }

  draw(elapsedMs: number): void {
    const { tracers, rays } = this;
    for (let index = tracers.live - 1; index >= 0; index--) {
      if (!tracers.at(index).draw(this.effects, this.battle.clock.shownMs)) tracers.free(index);
    }
    for (let index = rays.live - 1; index >= 0; index--) {
      const ray = rays.at(index);
      this.drawRay(ray);
      ray.ageMs += elapsedMs;
      if (ray.ageMs >= BEAM_MS) rays.free(index);
    }
  }

  private drawRay({ shot, target, end, ageMs }: Ray): void {
    if (!shot) return;
    const { streaks, flares } = this.effects;
    const { tint } = nth(this.models, shot.ship);
    const left = 1 - ageMs / BEAM_MS;
    streaks.lay(
      this.muzzle(shot, tail),
      this.absolute(end, target, head),
      0.12 + 0.2 * left,
      tint,
      2 * left,
      1.4 * left,
      1,
    );
    flares.lay(tail, 1.3, tint, left);
  }

  private flashAtMuzzle(shot: Shot): Vector3 {
    this.effects.sparks.emit(
      BURSTS.muzzle,
      this.muzzle(shot, tail),
      nth(this.battle.poses, shot.ship).velocity,
    );
    return tail;
  }

  private strike(burst: Burst, point: Vector3, target: number | undefined, scale: number = 1): void {
    const drift = target === undefined ? Vec3.ZERO : nth(this.battle.poses, target).velocity;
    this.effects.sparks.emit(burst, this.absolute(point, target, head), drift, scale);
  }

  private muzzle(shot: Shot, out: Vector3): Vector3 {
    const { spec, scale } = nth(this.models, shot.ship);
    muzzleOf(nth(this.battle.poses, shot.ship), spec, shot.mount, scratch);
    return out
      .copy(directionOf(shot, aim))
      .multiplyScalar(BARREL_LENGTH * scale.x)
      .add(scratch);
  }

  private relative(point: Vec3, target: number | undefined, timeMs: number, out: Vector3): void {
    out.copy(point);
    if (target !== undefined) out.sub(this.battle.history.poseAt(target, timeMs, past).position);
  }

  private absolute(point: Vector3, target: number | undefined, out: Vector3): Vector3 {
    out.copy(point);
    return target === undefined ? out : out.add(nth(this.battle.poses, target).position);
  }
}
