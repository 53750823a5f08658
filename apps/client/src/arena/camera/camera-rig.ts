import {
  clamp,
  type Mount,
  muzzleOf,
  type Pose,
  type ShipSpec,
  sideOf,
  type Weapon,
} from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import { PerspectiveCamera, Quaternion, Vector3 } from "three";

export type View = "outside" | "inside";

const FIELD_OF_VIEW_DEG = 62;
/** On a tall screen the view opens up, so that the sides are not cut away. */
const NARROWEST_ACROSS_DEG = 56;
const CHASE_EASING_MS = 110;

/** In the ship's radii, from its centre. */
const HELM_OFFSETS: Record<View, Vector3> = {
  outside: new Vector3(0, 1.2, 5),
  inside: new Vector3(0, 0.2875, -0.55),
};
/** In the ship's radii, from the turret, along the sight's own axes. A lower turret has them upside down. */
const TURRET_OFFSETS: Record<View, Vector3> = {
  outside: new Vector3(0, 0.9, 5),
  inside: new Vector3(0, 0.1875, 0.075),
};

const RECOIL_EASING_MS = 90;
const FULL_RECOIL_DAMAGE = 120;
const LEAST_RECOIL = 0.15;
const RECOIL_RAD = 0.014;
const RECOIL_M: Record<View, number> = { outside: 1.1, inside: 0.2 };

const offset = new Vector3();
const muzzle = new Vec3();
const hull = new Quaternion();

/** Places the camera from the frame's one pose of a ship. Only its turn is ever eased, never its position. */
export class CameraRig {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW_DEG, 1, 0.3, 5000);
  view: View = "outside";
  /** From 0 to 1. */
  recoil = 0;

  fit(aspect: number): void {
    const across = Math.tan((NARROWEST_ACROSS_DEG * Math.PI) / 360);
    this.camera.aspect = aspect;
    this.camera.fov = Math.max(FIELD_OF_VIEW_DEG, (Math.atan(across / aspect) * 360) / Math.PI);
    this.camera.updateProjectionMatrix();
  }

  followHelm(ship: Pose, { radiusM }: ShipSpec, elapsedMs: number): void {
    const { position, quaternion } = this.camera;
    const eased = this.view === "outside" ? 1 - Math.exp(-elapsedMs / CHASE_EASING_MS) : 1;
    quaternion.slerp(hull.copy(ship.quaternion), eased);
    position.copy(HELM_OFFSETS[this.view]).multiplyScalar(radiusM);
    position.applyQuaternion(quaternion).add(ship.position);
  }

  followTurret(ship: Pose, spec: ShipSpec, mount: Mount, sight: Quaternion): void {
    const { position, quaternion } = this.camera;
    quaternion.copy(sight);
    offset.copy(TURRET_OFFSETS[this.view]).multiplyScalar(spec.radiusM);
    offset.y *= sideOf(mount);
    position.copy(muzzleOf(ship, spec, mount, muzzle)).add(offset.applyQuaternion(sight));
  }

  kick({ hullDamage, shieldDamage }: Weapon): void {
    const strength = Math.max(LEAST_RECOIL, Math.max(hullDamage, shieldDamage) / FULL_RECOIL_DAMAGE);
    this.recoil = clamp(this.recoil + strength, 0, 1);
  }

  /** Comes after the gun has been aimed, so that it moves the picture and never a shot. */
  showRecoil(elapsedMs: number): void {
    this.camera.translateZ(this.recoil * RECOIL_M[this.view]).rotateX(this.recoil * RECOIL_RAD);
    this.recoil *= Math.exp(-elapsedMs / RECOIL_EASING_MS);
  }
}
