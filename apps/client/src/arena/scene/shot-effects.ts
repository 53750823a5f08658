import {
  type Beam,
  type Bolt,
  type Missile,
  directionOf,
  muzzleOf,
  newPose,
  nth,
  type Shot,
} from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import { Color, Vector3 } from "three";
import { liveryOf } from "../liveries.ts";
import type { GunfireListener } from "../net/gunfire.ts";
import type { MatchLink } from "../net/match-link.ts";
import { BURSTS, type Sparks } from "./sparks.ts";
import type { Streaks } from "./streaks.ts";

const BARREL_M = 2.5;
const BOLT_LENGTH_M = 11;
const BOLT_WIDTH_M = 0.16;
const BEAM_WIDTH_M = 0.22;
const BEAM_MS = 140;
/** How long a bolt takes to slide from the turret on this screen to its true path. */
const CONVERGE_MS = 350;
const WHITE = new Color(1, 0.95, 0.8);

interface Tracer {
  /** From the bolt's true place to the muzzle on screen, when it was first shown. */
  offset: Vector3;
  shownAtMs: number;
  colour: Color;
}

interface Ray {
  shot: Shot;
  target: number | undefined;
  /** Relative to the target, if there is one. */
  end: Vector3;
  ageMs: number;
  colour: Color;
}

const scratch = new Vec3();
const aim = new Vec3();
const past = newPose();
const head = new Vector3();
const tail = new Vector3();
const faded = new Color();

/**
 * Draws gunfire. A shot is traced in the past that its gunner saw, but it is drawn from the turret and to the
 * target as they stand on this screen: a pilot's own ship runs well ahead of the one that their gunners ride.
 */
export class ShotEffects implements GunfireListener {
  private readonly tracers = new Map<Bolt | Missile, Tracer>();
  private readonly rays = new Set<Ray>();

  constructor(
    private readonly link: MatchLink,
    private readonly streaks: Streaks,
    private readonly sparks: Sparks,
  ) {}

  onLaunch(bolt: Bolt | Missile): void {
    const shownAtMs = this.link.clock.shownMs;
    const offset = this.flashAtMuzzle(bolt.shot).clone().sub(bolt.positionAt(shownAtMs, scratch));
    this.tracers.set(bolt, { offset, shownAtMs, colour: colourOf(bolt.shot, 0.35) });
  }

  onEnd(bolt: Bolt | Missile): void {
    this.tracers.delete(bolt);
    if (!bolt.stopped) return;
    this.strike(
      this.relative(bolt.positionAt(bolt.endsAtMs, scratch), bolt.target, bolt.endsAtMs),
      bolt.target,
    );
  }

  onBeam(shot: Shot, { to, target, stopped }: Beam): void {
    const end = this.relative(to, target, shot.firedAtMs);
    this.flashAtMuzzle(shot);
    this.rays.add({ shot, target, end, ageMs: 0, colour: colourOf(shot, 0.08) });
    if (stopped) this.strike(end, target);
  }

  update(elapsedMs: number): void {
    this.streaks.wipe();
    for (const [bolt, tracer] of this.tracers) this.layBolt(bolt, tracer);
    for (const ray of this.rays) {
      this.layRay(ray);
      ray.ageMs += elapsedMs;
      if (ray.ageMs >= BEAM_MS) this.rays.delete(ray);
    }
  }

  private layBolt(bolt: Bolt | Missile, { offset, shownAtMs, colour }: Tracer): void {
    const { shownMs } = this.link.clock;
    const ageMs = shownMs - shownAtMs;
    head
      .copy(bolt.positionAt(shownMs, scratch))
      .addScaledVector(offset, Math.max(0, 1 - ageMs / CONVERGE_MS));
    const lengthM = Math.min(BOLT_LENGTH_M, 0.2 + (ageMs * bolt.velocity.length()) / 2000);
    tail.copy(directionOf(bolt.shot, aim)).multiplyScalar(-lengthM).add(head);
    this.streaks.lay(tail, head, BOLT_WIDTH_M, colour);
  }

  private layRay({ shot, target, end, ageMs, colour }: Ray): void {
    const from = this.muzzle(shot, tail);
    const to = this.absolute(end, target, head);
    this.streaks.lay(from, to, BEAM_WIDTH_M, faded.copy(colour).multiplyScalar(1 - ageMs / BEAM_MS));
  }

  private flashAtMuzzle(shot: Shot): Vector3 {
    this.sparks.emit(BURSTS.muzzle, this.muzzle(shot, tail), nth(this.link.poses, shot.ship).velocity);
    return tail;
  }

  private strike(point: Vector3, target: number | undefined): void {
    if (target === undefined) this.sparks.emit(BURSTS.rock, point, Vec3.ZERO);
    else
      this.sparks.emit(
        BURSTS.hull,
        this.absolute(point, target, head),
        nth(this.link.poses, target).velocity,
      );
  }

  private muzzle(shot: Shot, out: Vector3): Vector3 {
    muzzleOf(
      nth(this.link.poses, shot.ship),
      nth(this.link.setup.ships, shot.ship).spec,
      shot.mount,
      scratch,
    );
    return out.copy(directionOf(shot, aim)).multiplyScalar(BARREL_M).add(scratch);
  }

  private relative(point: Vec3, target: number | undefined, timeMs: number): Vector3 {
    const relative = new Vector3().copy(point);
    return target === undefined
      ? relative
      : relative.sub(this.link.history.poseAt(target, timeMs, past).position);
  }

  private absolute(point: Vector3, target: number | undefined, out: Vector3): Vector3 {
    out.copy(point);
    return target === undefined ? out : out.add(nth(this.link.poses, target).position);
  }
}

function colourOf({ ship }: Shot, whiteness: number): Color {
  return new Color(liveryOf(ship).colour).lerp(WHITE, whiteness);
}
