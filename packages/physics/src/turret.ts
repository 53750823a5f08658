import { Vec3 } from "cannon-es";
import type { Mount } from "./crew.ts";
import { type Motion, type Pose, toHull } from "./pose.ts";
import type { ShipSpec } from "./specs.ts";

/** How far a turret's pivot sits above or below the ship's centre, as a share of the ship's radius. */
export const TURRET_HEIGHT = 0.475;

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
export function muzzleOf(ship: Pose, { radiusM }: ShipSpec, mount: Mount, out: Vec3): Vec3 {
  local.set(0, sideOf(mount) * TURRET_HEIGHT * radiusM, 0);
  ship.quaternion.vmult(local, out).vadd(ship.position, out);
  return out;
}

/** The middle of a turret's arc, as seen from the hull. */
export function arcAxisOf({ arcs }: ShipSpec, mount: Mount, out: Vec3): Vec3 {
  const { leanRad } = arcs[mount];
  return out.set(0, sideOf(mount) * Math.cos(leanRad), -Math.sin(leanRad));
}

const axis = new Vec3();

/** `direction` is a unit vector in world space. NaN is never in an arc. */
export function inArc(ship: Pose, spec: ShipSpec, mount: Mount, direction: Vec3): boolean {
  const alignment = toHull(ship, direction, local).dot(arcAxisOf(spec, mount, axis));
  return alignment >= Math.cos(spec.arcs[mount].spreadRad);
}

const gap = new Vec3();
const drift = new Vec3();

/** The point to aim at so that a bolt meets a target that keeps its course. */
export function leadPoint(muzzle: Vec3, ship: Pose, target: Motion, boltMps: number, out: Vec3): Vec3 {
  target.position.vsub(muzzle, gap);
  target.velocity.vsub(ship.velocity, drift);
  // Solves |gap + drift t| = boltMps t. Only a missile can outrun a bolt, and it gets the longest lead.
  const spare = Math.max(boltMps ** 2 - drift.lengthSquared(), (boltMps / 3) ** 2);
  const opening = gap.dot(drift);
  const seconds = (opening + Math.sqrt(opening ** 2 + spare * gap.lengthSquared())) / spare;
  return target.position.addScaledVector(seconds, drift, out);
}
