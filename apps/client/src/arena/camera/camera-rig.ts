import { type Mount, type Pose, sideOf, TURRET_HEIGHT } from "@wardroom/physics";
import { PerspectiveCamera, Quaternion, Vector3 } from "three";

export type View = "outside" | "inside";

const FIELD_OF_VIEW_DEG = 62;
/** On a tall screen the view opens up, so that the sides are not cut away. */
const NARROWEST_ACROSS_DEG = 56;
const CHASE_EASING_MS = 110;

/** From the ship's centre. */
const HELM_OFFSETS: Record<View, Vector3> = {
  outside: new Vector3(0, 4.8, 20),
  inside: new Vector3(0, 1.15, -2.2),
};
/** From the turret, along the sight's own axes. A lower turret has them upside down. */
const TURRET_OFFSETS: Record<View, Vector3> = {
  outside: new Vector3(0, 3.6, 20),
  inside: new Vector3(0, 0.75, 0.3),
};

const offset = new Vector3();
const hull = new Quaternion();

/** Places the camera from the frame's one pose of a ship. Only its turn is ever eased, never its position. */
export class CameraRig {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW_DEG, 1, 0.3, 5000);
  view: View = "outside";

  fit(aspect: number): void {
    const across = Math.tan((NARROWEST_ACROSS_DEG * Math.PI) / 360);
    this.camera.aspect = aspect;
    this.camera.fov = Math.max(FIELD_OF_VIEW_DEG, (Math.atan(across / aspect) * 360) / Math.PI);
    this.camera.updateProjectionMatrix();
  }

  followHelm(ship: Pose, elapsedMs: number): void {
    const { position, quaternion } = this.camera;
    const eased = this.view === "outside" ? 1 - Math.exp(-elapsedMs / CHASE_EASING_MS) : 1;
    quaternion.slerp(hull.copy(ship.quaternion), eased);
    position.copy(HELM_OFFSETS[this.view]).applyQuaternion(quaternion).add(ship.position);
    this.camera.updateMatrixWorld();
  }

  followTurret(ship: Pose, mount: Mount, sight: Quaternion): void {
    const { position, quaternion } = this.camera;
    const side = sideOf(mount);
    quaternion.copy(sight);
    position
      .set(0, side * TURRET_HEIGHT * 4, 0)
      .applyQuaternion(hull.copy(ship.quaternion))
      .add(ship.position);
    offset.copy(TURRET_OFFSETS[this.view]);
    offset.y *= side;
    position.add(offset.applyQuaternion(sight));
    this.camera.updateMatrixWorld();
  }
}
