import { Body, Box, Quaternion, type Shape, Sphere, Vec3 } from "cannon-es";
import { Orbit } from "./orbit.ts";
import { offsetOf } from "./pose.ts";
import { passesNear, shareBeforeBall, shareBeforeBox } from "./rays.ts";
import type { ObstacleSpec, Solid } from "./specs.ts";

/** The least that a search for a contact advances by, so that skimming a wall costs a bounded number of steps. */
const LEAST_STEP_M = 0.75;

const turn = new Quaternion();
const local = new Vec3();
const localEnd = new Vec3();
const probe = new Vec3();

export function shapeOf(solid: Solid): Shape {
  return solid.shape === "ball" ? new Sphere(solid.radiusM) : new Box(new Vec3(...solid.sizeM).scale(0.5));
}

type Place = Pick<Body, "position" | "quaternion" | "boundingRadius">;

/** A ball or a box that ships, shots and lines of sight cannot pass. */
export class Obstacle {
  /** The fastest that any part of it moves. */
  readonly topSpeedMps: number = 0;
  private readonly place: Place;
  /** A body takes 3 kB, and most fixed obstacles are never touched. Theirs is made when it is first wanted. */
  private body: Body | undefined;
  private readonly halves: Vec3 | undefined;
  private readonly orbit: Orbit | undefined;
  /** A ball that it never leaves. */
  private readonly haunt: Vec3;
  private readonly hauntM: number;
  private placedAtMs = 0;

  /** Copies share one shape, because a cannon-es box is large. */
  constructor(
    readonly spec: ObstacleSpec,
    copy: number = 0,
    private readonly shape: Shape = shapeOf(spec),
  ) {
    const moves = spec.spinRadPerS !== 0 || spec.slide.some(Boolean);
    const orbit = new Orbit(spec, (2 * Math.PI * copy) / spec.copies);
    const body = new Body({ type: Body.KINEMATIC, shape });
    orbit.place(body, 0);
    const { position, quaternion, boundingRadius } = body;
    this.place = { position, quaternion, boundingRadius };
    this.halves = shape instanceof Box ? shape.halfExtents : undefined;
    this.haunt = moves ? orbit.pivot : position;
    this.hauntM = moves ? orbit.reachOf(body) : boundingRadius;
    if (!moves) return;
    this.body = body;
    this.orbit = orbit;
    this.topSpeedMps = orbit.topSpeedOf(body);
  }

  get moves(): boolean {
    return this.orbit !== undefined;
  }

  /** There is one body, which the next call moves. */
  bodyAt(timeMs: number): Body {
    const { position, quaternion } = this.placeAt(timeMs);
    return (this.body ??= new Body({ type: Body.STATIC, shape: this.shape, position, quaternion }));
  }

  isWithin(metres: number, point: Vec3, timeMs: number): boolean {
    return (
      point.distanceSquared(this.haunt) < (this.hauntM + metres) ** 2 && this.gapTo(point, timeMs) < metres
    );
  }

  /** From its surface. Inside, it is zero or less. */
  gapTo(point: Vec3, timeMs: number): number {
    const { position, boundingRadius } = this.placeAt(timeMs);
    if (!this.halves) return point.distanceTo(position) - boundingRadius;
    const { x, y, z } = this.inOwnFrame(point, local);
    const { halves } = this;
    local.set(
      Math.max(0, Math.abs(x) - halves.x),
      Math.max(0, Math.abs(y) - halves.y),
      Math.max(0, Math.abs(z) - halves.z),
    );
    return local.length();
  }

  /** It never comes nearer than this, however long the match. */
  leastGapTo(point: Vec3): number {
    return this.orbit && this.body ? this.orbit.leastGapOf(this.body, point) : this.gapTo(point, 0);
  }

  /** The share of a straight line that lies before it: 1 if the line misses. */
  shareBefore(from: Vec3, to: Vec3, timeMs: number): number {
    if (!passesNear(from, to, this.haunt, this.hauntM)) return 1;
    const { position, boundingRadius } = this.placeAt(timeMs);
    return this.halves
      ? shareBeforeBox(this.inOwnFrame(from, local), this.inOwnFrame(to, localEnd), this.halves)
      : shareBeforeBall(offsetOf(from, position, local), offsetOf(to, position, localEnd), boundingRadius);
  }

  /**
   * When something that leaves `from` at `fromMs` and keeps its course comes within `marginM` of it, or else `toMs`.
   * What starts inside the margin only has to come no nearer.
   */
  reachedAtMs(from: Vec3, velocity: Vec3, marginM: number, fromMs: number, toMs: number): number {
    from.addScaledVector((toMs - fromMs) / 1000, velocity, probe);
    if (!passesNear(from, probe, this.haunt, this.hauntM + marginM)) return toMs;
    const msPerMetre = 1000 / (velocity.length() + this.topSpeedMps);
    const keptM = Math.max(0, Math.min(marginM, this.gapTo(from, fromMs) - LEAST_STEP_M));
    for (let atMs = fromMs; atMs < toMs;) {
      const spareM = this.gapTo(from.addScaledVector((atMs - fromMs) / 1000, velocity, probe), atMs) - keptM;
      if (spareM <= 0) return atMs;
      atMs += Math.max(spareM, LEAST_STEP_M) * msPerMetre;
    }
    return toMs;
  }

  private placeAt(timeMs: number): Place {
    const { orbit, body } = this;
    if (orbit && body && timeMs !== this.placedAtMs) orbit.place(body, (this.placedAtMs = timeMs));
    return this.place;
  }

  private inOwnFrame(point: Vec3, out: Vec3): Vec3 {
    return this.place.quaternion.conjugate(turn).vmult(offsetOf(point, this.place.position, out), out);
  }
}
