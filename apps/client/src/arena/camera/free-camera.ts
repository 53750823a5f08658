import { type Camera, Vector3 } from "three";
import type { Held } from "../controls/held.ts";

const TOP_MPS = 110;
const EASING_MS = 180;
/** Far enough outside the bound to see all of it. */
const FARTHEST_RADII = 1.6;

const wanted = new Vector3();

/** A camera that a spectator flies. It passes through everything. */
export class FreeCamera {
  private readonly velocity = new Vector3();

  constructor(
    private readonly camera: Camera,
    private readonly arenaRadiusM: number,
  ) {}

  halt(): void {
    this.velocity.setScalar(0);
  }

  fly(held: Held, elapsedMs: number): void {
    const { camera, velocity } = this;
    camera.rotateY(held.leftRad(elapsedMs)).rotateX(held.upRad(elapsedMs)).quaternion.normalize();
    wanted.set(held.axis("slide"), -held.axis("sink"), held.axis("advance")).clampLength(0, 1);
    wanted.multiplyScalar(TOP_MPS).applyQuaternion(camera.quaternion);
    velocity.lerp(wanted, 1 - Math.exp(-elapsedMs / EASING_MS));
    camera.position.addScaledVector(velocity, elapsedMs / 1000);
    camera.position.clampLength(0, FARTHEST_RADII * this.arenaRadiusM);
  }
}
