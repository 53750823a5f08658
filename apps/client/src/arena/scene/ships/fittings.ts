import { TURRET_HEIGHT } from "@wardroom/physics";
import { BoxGeometry, type BufferGeometry, CylinderGeometry, SphereGeometry } from "three";
import { assembled, body, BRASS, paired, type Part, PLATE, SOOT, STEEL, turned } from "../plating.ts";

/** Ships are modelled inside a ball of this radius, which is then scaled to the ball that collides. */
export const MODEL_RADIUS = 10;
export const PIVOT_Y = TURRET_HEIGHT * MODEL_RADIUS;
export const BARREL_LENGTH = 5;

/** The middle of its mouth, and the mouth's radius. */
export type Nozzle = readonly [x: number, y: number, z: number, radius: number];

export interface Blueprint {
  nozzles: readonly Nozzle[];
  parts: (livery: string) => Part[];
}

export function block(
  size: readonly [number, number, number],
  x: number,
  y: number,
  z: number,
): BufferGeometry {
  return new BoxGeometry(...size).translate(x, y, z);
}

export function lamp(x: number, y: number, z: number, colour: string): Part {
  return [new SphereGeometry(0.2, 6, 4).translate(x, y, z), colour, 6];
}

/** A row of `count` alike, from `z` towards the tail. */
export function row(count: number, z: number, step: number, partAt: (z: number) => Part): Part[] {
  return Array.from({ length: count }, (_, index) => partAt(z + index * step));
}

// prettier-ignore
function engine([x, y, z, radius]: Nozzle): Part[] {
  const placed = (shape: BufferGeometry): BufferGeometry => shape.scale(radius, radius, radius).translate(x, y, z);
  return [
    [placed(turned([-1.5, 0.8], [-1, 0.8], [-0.5, 1.08], [0, 1], [0, 0.88], [-0.4, 0.74])), SOOT],
    [placed(turned([-1.15, 0.8], [-1.1, 1], [-0.85, 1], [-0.8, 0.8])), BRASS],
    [placed(turned([-0.3, 0.78], [-0.36, 0.45])), "#3d9bff", 2],
    [placed(turned([-0.36, 0.45], [-0.2, 0])), "#cfeaff", 4],
  ];
}

export function hullShape({ nozzles, parts }: Blueprint, livery: string): BufferGeometry {
  return assembled([
    ...parts(livery),
    ...nozzles.flatMap(engine),
    [new CylinderGeometry(0.85, 0.85, 2 * PIVOT_Y - 1, 12), SOOT],
    [new CylinderGeometry(1.3, 1.3, 2 * PIVOT_Y - 2, 14), BRASS],
    [new CylinderGeometry(1.55, 1.55, 2 * PIVOT_Y - 2.5, 14), STEEL],
  ]);
}

/** It points along -z from its pivot. */
// prettier-ignore
export function turretShape(livery: string): BufferGeometry {
  const tip = -BARREL_LENGTH;
  return assembled([
    [new SphereGeometry(1.05, 12, 8), STEEL],
    [body([-1.5, 0.55, 0.35], [-0.6, 1.05, 0.8], [0.9, 1.05, 0.8], [1.5, 0.7, 0.5]), livery],
    [block([0.6, 0.24, 0.1], 0, 0, -1.52), "#9fe4ff", 3],
    ...paired(
      [body([-1.9, 0.26, 0.3], [-1.2, 0.36, 0.48], [1, 0.36, 0.48]).translate(1.2, 0, 0), PLATE],
      [turned([tip, 0], [tip, 0.22], [tip + 0.7, 0.22], [tip + 0.8, 0.13], [-3, 0.14], [-2.9, 0.23], [-1.8, 0.23]).translate(1.2, 0, 0), SOOT],
    ),
  ]);
}
