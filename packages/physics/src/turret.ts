import { Vec3 } from "cannon-es";
import type { Mount } from "./crew.ts";
import { type Pose, toHull } from "./pose.ts";

/** How far a turret's pivot sits above or below the ship's centre. */
export const TURRET_HEIGHT_M = 1.9;
/** Each turret covers its own half of the sky, and dips this far into the other. */
export const TURRET_DIP_RAD = (12 * Math.PI) / 180;

/** A direction as two angles in radians. Zero is along -z; yaw turns left and pitch turns up. */
export interface Bearing {
  yaw: number;
  pitch: number;
}

export function directionOf({ yaw, pitch }: Readonly<Bearing>, out: Vec3): Vec3 {
  const level = Math.cos(pitch);
  return out.set(-Math.sin(yaw) * level, Math.sin(pitch), -Math.cos(yaw) * level);
}

export function bearingOf({ x, y, z }: Vec3, out: Bearing): Bearing {
  out.yaw = Math.atan2(-x, -z);
  out.pitch = Math.atan2(y, Math.hypot(x, z));
  return out;
}

export function sideOf(mount: Mount): 1 | -1 {
  return mount === "upper" ? 1 : -1;
}

const local = new Vec3();

/** Where a turret's shots start. */
export function muzzleOf(ship: Pose, mount: Mount, out: Vec3): Vec3 {
  local.set(0, sideOf(mount) * TURRET_HEIGHT_M, 0);
  ship.quaternion.vmult(local, out).vadd(ship.position, out);
  return out;
}

/** `direction` is a unit vector in world space. NaN is never in an arc. */
export function inArc(ship: Pose, mount: Mount, direction: Vec3): boolean {
  return sideOf(mount) * toHull(ship, direction, local).y >= -Math.sin(TURRET_DIP_RAD);
}

const gap = new Vec3();
const drift = new Vec3();

/** The point to aim at so that a bolt meets a target that keeps its course. */
export function leadPoint(muzzle: Vec3, ship: Pose, target: Pose, boltMps: number, out: Vec3): Vec3 {
  target.position.vsub(muzzle, gap);
  target.velocity.vsub(ship.velocity, drift);
  // Solves |gap + drift t| = boltMps t. Bolts outrun any two ships, so there is one root above zero.
  const spare = boltMps ** 2 - drift.lengthSquared();
  const opening = gap.dot(drift);
  const seconds = (opening + Math.sqrt(opening ** 2 + spare * gap.lengthSquared())) / spare;
  return target.position.addScaledVector(seconds, drift, out);
}
