import {
  type BufferGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  Object3D,
  type PerspectiveCamera,
  Vector3,
} from "three";
import { ConvexGeometry } from "three/addons/geometries/ConvexGeometry.js";
import type { Lighting } from "../lighting.ts";
import { assembled, BRASS, paired, type Part, plating, SOOT, STEEL } from "../plating.ts";

/** Just beyond the camera's near plane, and so before any part of the hull. */
const DEPTH_M = 0.5;
const DARK = "#1b212c";
const DIAL = "#58c8ff";

/** A place on the screen, from -1 to 1 each way, and how far away it is, where the glass is at 1. */
type Spot = readonly [x: number, y: number, depth?: number];

function pointAt([x, y, depth = 1]: Spot): Vector3 {
  return new Vector3(x, y, -1).multiplyScalar(depth);
}

function strut(from: Spot, to: Spot, radius: number): BufferGeometry {
  const [start, way] = [pointAt(from), pointAt(to).sub(pointAt(from))];
  const placed = new Object3D();
  placed.position.copy(start).addScaledVector(way, 0.5);
  placed.quaternion.setFromUnitVectors(Object3D.DEFAULT_UP, way.clone().normalize());
  placed.updateMatrix();
  return new CylinderGeometry(radius, radius, way.length() + radius, 6).applyMatrix4(placed.matrix);
}

function slab(...face: Spot[]): BufferGeometry {
  return new ConvexGeometry(face.flatMap((spot) => [pointAt(spot), pointAt(spot).multiplyScalar(1.04)]));
}

// prettier-ignore
function canopy(livery: string): Part[] {
  return paired(
    [slab([0, -0.72, 1.1], [0.36, -0.72, 1.1], [0.42, -1.05, 0.85], [0, -1.05, 0.85]), DARK],
    [slab([0.36, -0.72, 1.1], [0.62, -0.62, 1.05], [1.05, -0.8, 0.85], [1.05, -1.05, 0.8], [0.42, -1.05, 0.85]), DARK],
    [strut([0, -0.72], [0.36, -0.72], 0.022), SOOT],
    [strut([0.36, -0.72], [0.62, -0.62], 0.022), SOOT],
    [strut([0.62, -0.62], [1.05, -0.8, 0.8], 0.022), SOOT],
    [strut([0, -0.765, 0.95], [0.355, -0.765, 0.95], 0.003), livery, 1.5],
    [strut([0.37, -0.76, 0.95], [0.61, -0.67, 0.95], 0.003), livery, 1.5],
    [strut([0.62, -0.62], [0.76, 0.3], 0.016), SOOT],
    [strut([0.76, 0.3], [0.46, 0.92], 0.016), SOOT],
    [strut([0.46, 0.92], [0, 0.98], 0.02), SOOT],
    [strut([0.76, 0.3], [1.05, 0.42, 0.8], 0.012), SOOT],
    [strut([0.46, 0.92], [0.52, 1.1, 0.8], 0.012), SOOT],
    [strut([0.603, -0.6], [0.742, 0.295], 0.0025), BRASS, 0.2],
    [strut([0.742, 0.295], [0.45, 0.895], 0.0025), BRASS, 0.2],
    ...[0, 1, 2, 3, 4].map((step): Part => {
      const [x, y] = [0.43 + 0.036 * step, -0.8 + 0.0135 * step];
      return [strut([x, y, 0.85], [x + 0.016, y + 0.006, 0.85], 0.006), step === 3 ? "#ffb040" : DIAL, 1.2];
    }),
  );
}

// prettier-ignore
function cupola(livery: string): Part[] {
  const rim: Spot[] = [[0, 0.97], [0.5, 0.97], [0.88, 0.45], [0.88, -0.45], [0.5, -0.93], [0, -0.93]];
  const inner = ([x, y]: Spot): Spot => [0.975 * x, 0.972 * y];
  return paired(
    ...rim.slice(1).flatMap((to, index): Part[] => {
      const from = rim[index] ?? to;
      return [
        [strut(from, to, 0.018), SOOT],
        [strut(inner(from), inner(to), 0.0025), index % 2 ? livery : BRASS, index % 2 ? 1.2 : 0.2],
        [strut(from, [1.4 * from[0], 1.4 * from[1], 0.8], 0.012), SOOT],
      ];
    }),
    [slab([0.88, -0.45], [0.5, -0.93], [0.6, -1.1, 0.85], [1.1, -1.1, 0.8], [1.1, -0.55, 0.85]), DARK],
    [strut([0.42, -1.15, 1.1], [0.25, -0.68, 1.7], 0.085), STEEL],
    [strut([0.262, -0.71, 1.65], [0.24, -0.65, 1.78], 0.095), livery],
    [strut([0.25, -0.68, 1.7], [0.14, -0.38, 3], 0.042), SOOT],
    [strut([0.147, -0.4, 2.85], [0.133, -0.362, 3.15], 0.06), STEEL],
  );
}

/** What frames the inside view. It is stretched to the screen, so that it hides no more on a phone than on a desk. */
export class Cockpit extends Group {
  readonly canopy: Mesh;
  readonly cupola: Mesh;

  constructor(livery: string, lighting: Lighting) {
    super();
    const skin = plating(lighting, 0);
    this.canopy = new Mesh(assembled(canopy(livery)), skin);
    this.cupola = new Mesh(assembled(cupola(livery)), skin);
    this.add(this.canopy, this.cupola);
  }

  surround({ position, quaternion, fov, aspect }: PerspectiveCamera, gunner: boolean): void {
    const halfHeightM = DEPTH_M * Math.tan((fov * Math.PI) / 360);
    this.position.copy(position);
    this.quaternion.copy(quaternion);
    this.scale.set(halfHeightM * aspect, halfHeightM, DEPTH_M);
    this.canopy.visible = !gunner;
    this.cupola.visible = gunner;
  }
}
