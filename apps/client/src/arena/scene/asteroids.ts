import { between, pointInBall, seededRandom } from "@wardroom/physics";
import type { Body } from "cannon-es";
import {
  type BufferGeometry,
  Color,
  IcosahedronGeometry,
  InstancedMesh,
  MeshLambertMaterial,
  Object3D,
  Vector3,
} from "three";
import { ImprovedNoise } from "three/addons/math/ImprovedNoise.js";
import { paint } from "./paint.ts";

const CRATERS = 22;

/** A unit sphere, roughened only slightly: what is drawn must be what collides. */
function rock(): BufferGeometry {
  const random = seededRandom(5);
  const noise = new ImprovedNoise();
  const craters = Array.from({ length: CRATERS }, () => ({
    centre: new Vector3().copy(pointInBall(random, 1)).normalize(),
    radius: between(random, 0.18, 0.48),
  }));
  const geometry = new IcosahedronGeometry(1, 7);
  const positions = geometry.getAttribute("position");
  const at = new Vector3();
  for (let vertex = 0; vertex < positions.count; vertex++) {
    const { x, y, z } = at.fromBufferAttribute(positions, vertex);
    let height =
      1.01 + 0.08 * noise.noise(x * 1.6, y * 1.6, z * 1.6) + 0.04 * noise.noise(x * 5, y * 5, z * 5);
    for (const { centre, radius } of craters) {
      const out = at.distanceTo(centre) / radius;
      height += radius * (0.07 * Math.exp(-14 * (out - 1) ** 2) - 0.2 * Math.max(0, 1 - out ** 3));
    }
    positions.setXYZ(vertex, x * height, y * height, z * height);
  }
  return paint(geometry, (position, colour) => colour.setScalar(0.85 + 3.5 * (position.length() - 1)));
}

export function asteroids(field: readonly Body[]): InstancedMesh {
  const material = new MeshLambertMaterial({ vertexColors: true, flatShading: true });
  const mesh = new InstancedMesh(rock(), material, field.length);
  const random = seededRandom(field.length);
  const [slate, ochre] = [new Color("#7d8391"), new Color("#9a8068")];
  const placed = new Object3D();
  field.forEach(({ position, boundingRadius }, index) => {
    placed.position.copy(position);
    placed.rotation.set(random() * 7, random() * 7, random() * 7);
    placed.scale.setScalar(boundingRadius);
    placed.updateMatrix();
    mesh.setMatrixAt(index, placed.matrix);
    mesh.setColorAt(index, slate.clone().lerp(ochre, random()));
  });
  return mesh;
}
