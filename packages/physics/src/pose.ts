import { Quaternion, Vec3 } from "cannon-es";
import { nth } from "./numbers.ts";

export interface Motion {
  readonly position: Vec3;
  readonly velocity: Vec3;
}

/** Where a ship is, how it is turned and how it is moving. The nose points along -z, and +y is up. */
export interface Pose extends Motion {
  readonly quaternion: Quaternion;
}

export function newPose(): Pose {
  return { position: new Vec3(), quaternion: new Quaternion(), velocity: new Vec3() };
}

export function copyPose(from: Pose, to: Pose): Pose {
  to.position.copy(from.position);
  to.quaternion.copy(from.quaternion);
  to.velocity.copy(from.velocity);
  return to;
}

/** cannon-es's own `vsub` returns nothing when it is given somewhere to write. */
export function offsetOf(point: Vec3, origin: Vec3, out: Vec3): Vec3 {
  point.vsub(origin, out);
  return out;
}

const inverse = new Quaternion();

/** A world direction as seen from the hull. */
export function toHull(pose: Pose, direction: Vec3, out: Vec3): Vec3 {
  return pose.quaternion.conjugate(inverse).vmult(direction, out);
}

/** The recent past of every ship. Shots are judged against it, on the server and on the gunner's screen. */
export interface History {
  record(timeMs: number, ships: readonly Pose[]): void;
  /** Interpolated between records, and held at the oldest and the newest. */
  poseAt(ship: number, timeMs: number, out: Pose): Pose;
}

interface Snapshot {
  timeMs: number;
  readonly ships: Pose[];
}

const SNAPSHOTS_KEPT = 32;

export class PoseLog implements History {
  private readonly snapshots: Snapshot[] = [];
  private spare: Snapshot | undefined;

  record(timeMs: number, ships: readonly Pose[]): void {
    if (this.snapshots.length === SNAPSHOTS_KEPT) this.spare = this.snapshots.shift();
    const snapshot = this.spare ?? { timeMs, ships: ships.map(newPose) };
    this.spare = undefined;
    snapshot.timeMs = timeMs;
    ships.forEach((pose, ship) => copyPose(pose, nth(snapshot.ships, ship)));
    this.snapshots.push(snapshot);
  }

  poseAt(ship: number, timeMs: number, out: Pose): Pose {
    let index = this.snapshots.length - 1;
    while (index > 0 && nth(this.snapshots, index).timeMs > timeMs) index--;
    const before = nth(this.snapshots, index);
    const after = this.snapshots[index + 1];
    if (!after || timeMs <= before.timeMs) return copyPose(nth(before.ships, ship), out);
    const share = (timeMs - before.timeMs) / (after.timeMs - before.timeMs);
    return blend(nth(before.ships, ship), nth(after.ships, ship), share, out);
  }

  protected get newest(): readonly Pose[] {
    return nth(this.snapshots, this.snapshots.length - 1).ships;
  }

  protected retract(): void {
    this.spare = this.snapshots.pop();
  }
}

/**
 * The quaternion is blended number by number and then normalised. Between two patches that is a slerp to a hundredth
 * of a degree, provided that nobody flips its sign.
 */
function blend(from: Pose, to: Pose, share: number, out: Pose): Pose {
  from.position.lerp(to.position, share, out.position);
  from.velocity.lerp(to.velocity, share, out.velocity);
  const a = from.quaternion;
  const b = to.quaternion;
  out.quaternion
    .set(
      a.x + (b.x - a.x) * share,
      a.y + (b.y - a.y) * share,
      a.z + (b.z - a.z) * share,
      a.w + (b.w - a.w) * share,
    )
    .normalize();
  return out;
}
