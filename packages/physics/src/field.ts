import { Vec3 } from "cannon-es";
import { Obstacle, shapeOf } from "./obstacle.ts";
import { newPose, type Pose } from "./pose.ts";
import { between, seededRandom } from "./random.ts";
import { pointInBall } from "./scatter.ts";
import type { ArenaSpec, MatchSetup, ObstacleSpec, Triple } from "./specs.ts";

export const SPAWN_RING_M = 220;
/** Between a scattered rock and anything else, so that there is always a way through. */
const GAP_M = 24;
const SPAWN_CLEARING_M = 40;
const TRIES_PER_ROCK = 8;
const UP = new Vec3(0, 1, 0);
const NOWHERE: Triple = [0, 0, 0];

/** Ships start at rest on a ring, facing its centre. */
export function spawnPose(ship: number, ships: number): Pose {
  const angle = (2 * Math.PI * ship) / ships;
  const pose = newPose();
  pose.position.set(Math.sin(angle) * SPAWN_RING_M, 0, Math.cos(angle) * SPAWN_RING_M);
  pose.quaternion.setFromAxisAngle(UP, angle);
  return pose;
}

export function startingPoses({ ships }: Pick<MatchSetup, "ships">): Pose[] {
  return ships.map(({ at }, ship) => {
    const pose = spawnPose(ship, ships.length);
    if (at) pose.position.set(...at);
    return pose;
  });
}

export function copiesOf(spec: ObstacleSpec): Obstacle[] {
  const shape = shapeOf(spec);
  return Array.from({ length: spec.copies }, (_, copy) => new Obstacle(spec, copy, shape));
}

function rockAt({ x, y, z }: Vec3, radiusM: number): Obstacle {
  return new Obstacle({
    ...{ shape: "ball", look: "rock", radiusM, at: [x, y, z], turnRad: NOWHERE },
    ...{ copies: 1, pivot: NOWHERE, axis: [0, 1, 0], spinRadPerS: 0, slide: NOWHERE, slideMs: 1 },
  });
}

const end = new Vec3();

/** An arena's obstacles. Only its spec and a seed cross the network. */
export class Field {
  readonly obstacles: Obstacle[];

  /** Rocks keep clear of the centre and of `starts`. */
  constructor(arena: ArenaSpec, seed: number, starts: readonly Vec3[]) {
    this.obstacles = arena.obstacles.flatMap(copiesOf);
    const { count, minRadiusM, maxRadiusM } = arena.rocks;
    const random = seededRandom(seed);
    const clearings = [Vec3.ZERO, ...starts];
    const wanted = this.obstacles.length + count;
    for (let tries = 0; tries < count * TRIES_PER_ROCK && this.obstacles.length < wanted; tries++) {
      const radiusM = between(() => random() * random(), minRadiusM, maxRadiusM);
      const position = pointInBall(random, arena.radiusM * 0.85 - radiusM);
      const open = clearings.every((centre) => centre.distanceTo(position) >= radiusM + SPAWN_CLEARING_M);
      if (open && this.staysClear(position, radiusM + GAP_M)) this.obstacles.push(rockAt(position, radiusM));
    }
  }

  /** Whether no obstacle ever comes within `metres` of a point. */
  staysClear(point: Vec3, metres: number): boolean {
    return this.obstacles.every((obstacle) => obstacle.leastGapTo(point) >= metres);
  }

  /** The share of the way from `from` to `to` that nothing blocks at that moment. */
  clearShare(from: Vec3, to: Vec3, timeMs: number): number {
    let share = 1;
    for (const obstacle of this.obstacles) share = Math.min(share, obstacle.shareBefore(from, to, timeMs));
    return share;
  }

  /** When something that leaves `from` at `fromMs` and keeps its course comes within `marginM` of an obstacle, or else `toMs`. */
  reachedAtMs(from: Vec3, velocity: Vec3, marginM: number, fromMs: number, toMs: number): number {
    from.addScaledVector((toMs - fromMs) / 1000, velocity, end);
    let atMs = toMs;
    for (const obstacle of this.obstacles) {
      if (obstacle.moves || marginM > 0) atMs = obstacle.reachedAtMs(from, velocity, marginM, fromMs, atMs);
      else atMs = Math.min(atMs, toMs - (1 - obstacle.shareBefore(from, end, fromMs)) * (toMs - fromMs));
    }
    return atMs;
  }
}
