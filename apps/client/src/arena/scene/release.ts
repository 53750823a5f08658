import { type BufferGeometry, InstancedMesh, type Material, type Object3D } from "three";

type Drawn = Object3D & { geometry?: BufferGeometry; material?: Material };

/** Frees the buffers and shaders of an object and of all that it holds. */
export function release(root: Object3D): void {
  root.traverse((object: Drawn) => {
    object.geometry?.dispose();
    object.material?.dispose();
    if (object instanceof InstancedMesh) object.dispose();
  });
}
