import { Body, Ray, RAY_MODES, RaycastResult, Sphere, Vec3 } from "cannon-es";

// Each takes a segment in the frame of a shape that is centred on the origin, and returns the share of the segment
// that lies before the shape: 1 if it misses.

const ray = Object.assign(new Ray(), { mode: RAY_MODES.CLOSEST });
const result = new RaycastResult();
const unitBall = new Body({ shape: new Sphere(1) });
const along = new Vec3();
const AXES = ["x", "y", "z"] as const;

/** Spares most balls the full cannon-es test, which costs ten times as much. */
export function passesNear(from: Vec3, to: Vec3, centre: Vec3, radiusM: number): boolean {
  to.vsub(from, along);
  const x = centre.x - from.x;
  const y = centre.y - from.y;
  const z = centre.z - from.z;
  const share = Math.min(
    1,
    Math.max(0, (x * along.x + y * along.y + z * along.z) / (along.lengthSquared() || 1)),
  );
  return (x - share * along.x) ** 2 + (y - share * along.y) ** 2 + (z - share * along.z) ** 2 <= radiusM ** 2;
}

export function shareBeforeBall(from: Vec3, to: Vec3, radiusM: number): number {
  if (!passesNear(from, to, Vec3.ZERO, radiusM)) return 1;
  // cannon-es would let a ray that starts inside run on to the far side.
  if (from.length() < radiusM) return 0;
  from.scale(1 / radiusM, ray.from);
  to.scale(1 / radiusM, ray.to);
  result.reset();
  ray.intersectBody(unitBall, result);
  return result.hasHit ? result.distance / ray.from.distanceTo(ray.to) : 1;
}

/** By its three pairs of planes. cannon-es tests twelve triangles, which a station of boxes cannot afford. */
export function shareBeforeBox(from: Vec3, to: Vec3, halves: Vec3): number {
  let enters = 0;
  let leaves = 1;
  for (const axis of AXES) {
    const travel = to[axis] - from[axis];
    const first = (-halves[axis] - from[axis]) / travel;
    const second = (halves[axis] - from[axis]) / travel;
    enters = Math.max(enters, Math.min(first, second));
    leaves = Math.min(leaves, Math.max(first, second));
  }
  return enters <= leaves ? enters : 1;
}
