import { Vec3 } from "cannon-es";
import type { Craft } from "../craft.ts";
import type { Field } from "../field.ts";

const LOOK_AHEAD_MS = 3000;
const CLEARANCE_M = 9;
const SLOWEST_DETOUR_MPS = 20;
const DETOUR_RADS = [0.45, 0.9, 1.5, 2.4];
const DETOURS_ROUND = 6;
/** Between two looks, and while the brakes come on. */
const REACTION_SECONDS = 0.5;

const heading = new Vec3();
const side = new Vec3();
const up = new Vec3();
const trial = new Vec3();
const best = new Vec3();

/** A bot pilot's eye for obstacles, moving ones included. */
export class Lookout {
  constructor(
    private readonly field: Field,
    private readonly craft: Craft,
  ) {}

  /** Whether the ship must brake now to stop short of what it is heading for. */
  mustBrake(nowMs: number): boolean {
    const { body, spec } = this.craft;
    // Braking covers half the distance that coasting for as long would.
    const withinMs = 1000 * (REACTION_SECONDS + (body.velocity.length() * spec.massKg) / (2 * spec.brakeN));
    const endangered = this.clearMs(body.velocity, 2, nowMs, withinMs) < withinMs;
    // Stopping is no help against something that is coming for the place where the ship would stop.
    return endangered && this.clearMs(Vec3.ZERO, 2, nowMs, LOOK_AHEAD_MS) === LOOK_AHEAD_MS;
  }

  /** Bends `course`, a velocity, as little as it takes to be clear; or failing that, to stay clear the longest. */
  bend(course: Vec3, nowMs: number): void {
    let longestMs = this.clearMs(course, CLEARANCE_M, nowMs, LOOK_AHEAD_MS);
    if (longestMs === LOOK_AHEAD_MS) return;
    const speed = Math.max(SLOWEST_DETOUR_MPS, course.length());
    best.copy(course);
    course.unit(heading);
    // The first way round is the side that the ship already drifts to, so that it does not dither.
    heading.cross(this.craft.body.velocity, up);
    if (up.normalize() < 0.1) heading.tangents(side, up);
    up.cross(heading, side);
    for (const awayRad of DETOUR_RADS) {
      for (let way = 0; way < DETOURS_ROUND && longestMs < LOOK_AHEAD_MS; way++) {
        const roundRad = ((way % 2 ? 1 : -1) * Math.ceil(way / 2) * 2 * Math.PI) / DETOURS_ROUND;
        side.scale(Math.cos(roundRad), trial).addScaledVector(Math.sin(roundRad), up, trial);
        trial
          .scale(speed * Math.sin(awayRad), trial)
          .addScaledVector(speed * Math.cos(awayRad), heading, trial);
        const clearMs = this.clearMs(trial, CLEARANCE_M, nowMs, LOOK_AHEAD_MS);
        if (clearMs <= longestMs) continue;
        longestMs = clearMs;
        best.copy(trial);
      }
    }
    course.copy(best);
  }

  private clearMs(velocity: Vec3, clearanceM: number, nowMs: number, withinMs: number): number {
    const { body, spec } = this.craft;
    const toMs = nowMs + withinMs;
    const reachedAtMs = this.field.reachedAtMs(
      body.position,
      velocity,
      spec.radiusM + clearanceM,
      nowMs,
      toMs,
    );
    return reachedAtMs === toMs ? withinMs : reachedAtMs - nowMs;
  }
}
