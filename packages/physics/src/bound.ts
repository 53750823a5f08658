import { type Body, Vec3 } from "cannon-es";
import { clamp } from "./numbers.ts";
import { COUNTDOWN_MS } from "./time.ts";

const CLOSING_MS = 60_000;
const BOUNCE = 0.4;
/** Metres a second inwards for each metre outside. */
const PUSH_PER_SECOND = 1.5;
const MAX_PUSH_MPS = 30;

const outwards = new Vec3();

/** The sphere around the arena. Late in a match it shrinks to nothing, so that every match ends. */
export class Bound {
  readonly closesAtMs: number;

  constructor(
    readonly radiusM: number,
    closeAfterSeconds: number,
  ) {
    this.closesAtMs = COUNTDOWN_MS + closeAfterSeconds * 1000;
  }

  radiusAt(timeMs: number): number {
    return this.radiusM * (1 - clamp((timeMs - this.closesAtMs) / CLOSING_MS, 0, 1));
  }

  /** A closing bound burns what it touches. */
  burns(position: Vec3, shipRadiusM: number, timeMs: number): boolean {
    return timeMs > this.closesAtMs && this.depthOf(position, shipRadiusM, timeMs) > 0;
  }

  /**
   * Turns back a ship that touches the bound, and returns the speed at which it struck.
   * Only its velocity changes: moving it could squeeze it through an obstacle.
   */
  turnBack(body: Body, timeMs: number): number {
    const depth = this.depthOf(body.position, body.boundingRadius, timeMs);
    if (depth <= 0) return 0;
    body.position.unit(outwards);
    const speedOut = body.velocity.dot(outwards);
    const speedIn = Math.max(speedOut * BOUNCE, Math.min(depth * PUSH_PER_SECOND, MAX_PUSH_MPS));
    if (speedOut > -speedIn) body.velocity.addScaledVector(-speedIn - speedOut, outwards, body.velocity);
    return Math.max(0, speedOut);
  }

  private depthOf(position: Vec3, shipRadiusM: number, timeMs: number): number {
    return position.length() + shipRadiusM - this.radiusAt(timeMs);
  }
}
