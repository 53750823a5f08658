import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedMesh,
  Matrix4,
  type Quaternion,
  Vector3,
} from "three";
import type { Lighting } from "../lighting.ts";
import { plating } from "../plating.ts";

const matrix = new Matrix4();
const size = new Vector3();

/** Copies of one small model that are laid afresh in each frame and drawn in one call. */
export class Pieces extends InstancedMesh {
  constructor(shape: BufferGeometry, lighting: Lighting, capacity: number) {
    super(shape, plating(lighting, 0), capacity);
    this.instanceMatrix.setUsage(DynamicDrawUsage);
    this.frustumCulled = false;
    this.wipe();
  }

  wipe(): void {
    this.count = 0;
  }

  lay(at: Vector3, turn: Quaternion, scale: number): void {
    if (this.count === this.instanceMatrix.count) return;
    this.setMatrixAt(this.count++, matrix.compose(at, turn, size.setScalar(scale)));
    this.instanceMatrix.needsUpdate = true;
  }
}
