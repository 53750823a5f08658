import { clamp, type Mount, type Pose, sideOf } from "@wardroom/physics";
import { Euler, Quaternion, Vector3 } from "three";

/** Just inside the arc, so that rounding never blocks a shot at its edge. */
const LOWEST_RAD = -0.2;
const HIGHEST_RAD = 0.49 * Math.PI;

const angles = new Euler(0, 0, 0, "YXZ");
const turn = new Quaternion();
const hull = new Quaternion();
const forward = new Vector3();

/** Where a gunner looks: at a bearing from the hull, or held steady in space while the ship turns. */
export class Sight {
  steady = false;
  /** In world space. */
  readonly orientation = new Quaternion();
  private yaw = 0;
  private pitch = 0;

  update(ship: Pose, mount: Mount, leftRad: number, upRad: number): void {
    hull.copy(ship.quaternion);
    if (this.steady) {
      this.orientation.multiply(turn.setFromEuler(angles.set(upRad, leftRad, 0))).normalize();
      // Kept up to date, so that the view does not jump when it follows the hull again.
      forward.set(0, 0, -1).applyQuaternion(this.orientation).applyQuaternion(hull.invert());
      this.yaw = Math.atan2(-forward.x, -forward.z);
      this.pitch = Math.asin(clamp(forward.y, -1, 1));
      return;
    }
    const side = sideOf(mount);
    this.yaw += leftRad;
    this.pitch = side * clamp(side * (this.pitch + upRad), LOWEST_RAD, HIGHEST_RAD);
    this.orientation.multiplyQuaternions(hull, turn.setFromEuler(angles.set(this.pitch, this.yaw, 0)));
  }
}
