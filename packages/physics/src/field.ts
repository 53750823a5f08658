import { Body, Sphere, Vec3 } from "cannon-es";
import { BOUND_RADIUS_M } from "./bound.ts";
import { newPose, type Pose } from "./pose.ts";
import { between, pointInBall, seededRandom } from "./random.ts";

const ASTEROIDS = 48;
const MIN_ASTEROID_RADIUS_M = 9;
const MAX_ASTEROID_RADIUS_M = 42;
/** Between any two things, so that there is always a way through. */
const GAP_M = 24;
const SPAWN_RING_M = 220;
const SPAWN_CLEARING_M = 40;
const UP = new Vec3(0, 1, 0);

/** Ships start at rest on a ring, facing its centre. */
export function spawnPose(ship: number, ships: number): Pose {
  const angle = (2 * Math.PI * ship) / ships;
  const pose = newPose();
  pose.position.set(Math.sin(angle) * SPAWN_RING_M, 0, Math.cos(angle) * SPAWN_RING_M);
  pose.quaternion.setFromAxisAngle(UP, angle);
  return pose;
}

/** Static spheres, whose radius is their `boundingRadius`. Only the seed crosses the network. */
export function asteroidField(seed: number, ships: number): Body[] {
  const random = seededRandom(seed);
  const clearings = [
    new Vec3(),
    ...Array.from({ length: ships }, (_, ship) => spawnPose(ship, ships).position),
  ];
  const asteroids: Body[] = [];
  while (asteroids.length < ASTEROIDS) {
    const radius = between(() => random() * random(), MIN_ASTEROID_RADIUS_M, MAX_ASTEROID_RADIUS_M);
    const position = pointInBall(random, BOUND_RADIUS_M * 0.85 - radius);
    const crowded =
      clearings.some((centre) => centre.distanceTo(position) < radius + SPAWN_CLEARING_M) ||
      asteroids.some((other) => other.position.distanceTo(position) < radius + other.boundingRadius + GAP_M);
    if (!crowded) asteroids.push(new Body({ type: Body.STATIC, shape: new Sphere(radius), position }));
  }
  return asteroids;
}
