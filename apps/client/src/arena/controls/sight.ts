import { arcAxisOf, clamp, type Mount, type Pose, type ShipSpec } from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import { Euler, Quaternion, Vector3 } from "three";

/** Just inside the arc, so that rounding never blocks a shot at its edge. */
const MARGIN_RAD = 0.02;
const STEEPEST_RAD = 0.49 * Math.PI;

const angles = new Euler(0, 0, 0, "YXZ");
const turn = new Quaternion();
const hull = new Quaternion();
const forward = new Vector3();
const wanted = new Vector3();
const arcAxis = new Vec3();
const middle = new Vector3();

/** Moves a unit vector in world space to the nearest one in a turret's arc. Returns whether it had to. */
export function keepInArc(direction: Vector3, ship: Pose, spec: ShipSpec, mount: Mount): boolean {
  middle.copy(arcAxisOf(spec, mount, arcAxis)).applyQuaternion(hull.copy(ship.quaternion));
  const edgeRad = spec.arcs[mount].spreadRad - MARGIN_RAD;
  const along = direction.dot(middle);
  if (along >= Math.cos(edgeRad)) return false;
  direction.addScaledVector(middle, -along);
  // Straight away from the middle, every side is as near. The hull's own x is always square to it.
  if (direction.lengthSq() < 1e-12) direction.set(1, 0, 0).applyQuaternion(hull);
  direction.setLength(Math.sin(edgeRad)).addScaledVector(middle, Math.cos(edgeRad));
  return true;
}

/** Where a gunner looks: at a bearing from the hull, or held steady in space while the ship turns. */
export class Sight {
  steady = false;
  /** Whether the edge of the turret's arc held it back in this frame. */
  atLimit = false;
  /** In world space. */
  readonly orientation = new Quaternion();
  private yaw = 0;
  private pitch = 0;

  update(ship: Pose, spec: ShipSpec, mount: Mount, leftRad: number, upRad: number): void {
    const { orientation } = this;
    if (this.steady) orientation.multiply(turn.setFromEuler(angles.set(upRad, leftRad, 0)));
    else this.setBearing(ship, this.yaw + leftRad, clamp(this.pitch + upRad, -STEEPEST_RAD, STEEPEST_RAD));

    forward.copy(wanted.set(0, 0, -1).applyQuaternion(orientation));
    this.atLimit = keepInArc(forward, ship, spec, mount);
    if (this.steady) orientation.premultiply(turn.setFromUnitVectors(wanted, forward)).normalize();

    // Kept up to date while steady too, so that the view does not jump when it follows the hull again.
    forward.applyQuaternion(hull.copy(ship.quaternion).invert());
    this.yaw = Math.atan2(-forward.x, -forward.z);
    this.pitch = Math.asin(clamp(forward.y, -1, 1));
    if (!this.steady) this.setBearing(ship, this.yaw, this.pitch);
  }

  private setBearing(ship: Pose, yaw: number, pitch: number): void {
    this.orientation.copy(ship.quaternion).multiply(turn.setFromEuler(angles.set(pitch, yaw, 0)));
  }
}
