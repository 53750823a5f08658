import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  LatheGeometry,
  Shape,
  SphereGeometry,
  Vector2,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { paint } from "./paint.ts";

const PLATE = "#cfd4dc";
const STEEL = "#6b7484";
const SOOT = "#2c323e";
const GLASS = "#12405e";
const BRASS = "#d2a552";

export const ENGINE_Z = 3.9;

type Outline = readonly (readonly [number, number])[];
type Part = readonly [BufferGeometry, colour: string];

/** Turned about the ship's length, from `[radius, z]` pairs that run from nose to tail. */
function turned(profile: Outline, sides: number = 10): BufferGeometry {
  const points = profile.map(([radius, z]) => new Vector2(radius, z));
  return new LatheGeometry(points, sides).rotateX(Math.PI / 2);
}

/** A level plate, from `[x, z]` corners. */
function plate(corners: Outline, thickness: number): BufferGeometry {
  const shape = new Shape(corners.map(([x, z]) => new Vector2(x, z)));
  return new ExtrudeGeometry(shape, { depth: thickness, bevelEnabled: false })
    .rotateX(Math.PI / 2)
    .translate(0, thickness / 2, 0);
}

function assembled(parts: readonly Part[]): BufferGeometry {
  return mergeGeometries(
    parts.map(([shape, colour]) =>
      paint(shape.index ? shape.toNonIndexed() : shape, (_, out) => out.set(colour)),
    ),
  );
}

// prettier-ignore
function side(sign: 1 | -1, livery: string): Part[] {
  const mirrored = (corners: Outline): Outline => corners.map(([x, z]) => [sign * x, z]);
  const fin = mirrored([[0, 1], [1.5, 2.6], [1.5, 3.3], [0, 2.9]]);
  return [
    [plate(mirrored([[0.9, -1.9], [3.4, 0.7], [3.4, 1.9], [0.9, 2.4]]), 0.26), PLATE],
    [plate(mirrored([[2.2, -0.58], [2.9, 0.15], [2.9, 2.03], [2.2, 2.17]]), 0.32), livery],
    [plate(mirrored([[0.5, -3.3], [1.6, -2.5], [1.6, -2.2], [0.7, -2.2]]), 0.12), livery],
    [turned([[0, -0.9], [0.26, -0.1], [0.34, 1.7], [0.2, 2.3], [0, 2.3]], 6).translate(sign * 3.5, 0, 0), STEEL],
    [new BoxGeometry(0.7, 0.75, 2.4).translate(sign * 1.35, 0, 1.4), STEEL],
    [plate(fin, 0.14).rotateZ(sign * 0.75).translate(sign * 1.3, 0.3, 0), livery],
    [plate(fin, 0.14).rotateZ(sign * -0.75).translate(sign * 1.3, -0.3, 0), SOOT],
  ];
}

/** The hull fills the 4 m sphere that collides and takes hits. */
// prettier-ignore
export function hullShape(livery: string): BufferGeometry {
  return assembled([
    [turned([[0, -4.4], [0.5, -3.6]]).scale(1, 0.85, 1), livery],
    [turned([[0.5, -3.6], [1.05, -1.9], [1.4, -0.4], [1.4, 1.5]]).scale(1, 0.85, 1), PLATE],
    [turned([[1.4, 1.5], [1.33, 2.1]]).scale(1, 0.85, 1), livery],
    [turned([[1.33, 2.1], [1.1, 2.9], [0.6, 3]]).scale(1, 0.85, 1), STEEL],
    [turned([[0.6, 2.9], [0.95, ENGINE_Z], [0.8, ENGINE_Z], [0, 3.2]]), SOOT],
    [new SphereGeometry(1, 8, 6).scale(0.55, 0.5, 1.15).translate(0, 0.58, -2.2), GLASS],
    [new CylinderGeometry(0.72, 0.72, 3, 10), STEEL],
    [new CylinderGeometry(0.86, 0.86, 2.55, 10), BRASS],
    ...side(1, livery),
    ...side(-1, livery),
  ]);
}

/** A ball with twin barrels, pointing along -z from the turret's pivot. */
// prettier-ignore
export function turretShape(livery: string): BufferGeometry {
  const barrel = (x: number): Part[] => [
    [turned([[0, -2.5], [0.11, -2.5], [0.11, -2.15], [0.07, -2.1], [0.08, -0.9]], 6).translate(x, 0, 0), SOOT],
    [new BoxGeometry(0.26, 0.32, 1.4).translate(x, 0, -0.25), STEEL],
  ];
  return assembled([[new SphereGeometry(0.55, 10, 6), livery], ...barrel(0.6), ...barrel(-0.6)]);
}

/** One metre long, from the origin backwards, fading to black so that it can be added to the picture. */
export function flameShape(): BufferGeometry {
  // prettier-ignore
  const shape = turned([[0, -0.02], [0.75, 0], [0.66, 0.2], [0.35, 0.6], [0, 1]]);
  return paint(shape, ({ z }, colour) =>
    colour.setRGB(0.9 - 2.5 * z, 0.95 - 1.3 * z, 1 - z).multiplyScalar(1 - z),
  );
}
