import {
  AdditiveBlending,
  Color,
  CylinderGeometry,
  DynamicDrawUsage,
  InstancedMesh,
  MeshBasicMaterial,
  Object3D,
  type Vector3,
} from "three";

const CAPACITY = 256;

const placed = new Object3D();

/** Lines of light with a thickness, for bolts and beams. They are laid afresh in each frame. */
export class Streaks extends InstancedMesh {
  constructor() {
    super(
      new CylinderGeometry(0.5, 0.2, 1, 5).rotateX(Math.PI / 2).translate(0, 0, 0.5),
      new MeshBasicMaterial({ transparent: true, depthWrite: false, blending: AdditiveBlending }),
      CAPACITY,
    );
    this.instanceMatrix.setUsage(DynamicDrawUsage);
    // The material is compiled with colours only if they exist by the first frame.
    this.setColorAt(0, new Color());
    this.frustumCulled = false;
  }

  wipe(): void {
    this.count = 0;
  }

  lay(tail: Vector3, head: Vector3, widthM: number, colour: Color): void {
    if (this.count === CAPACITY) return;
    placed.position.copy(tail);
    placed.lookAt(head);
    placed.scale.set(widthM, widthM, tail.distanceTo(head));
    placed.updateMatrix();
    this.setMatrixAt(this.count, placed.matrix);
    this.setColorAt(this.count++, colour);
    this.instanceMatrix.needsUpdate = true;
    if (this.instanceColor) this.instanceColor.needsUpdate = true;
  }
}
