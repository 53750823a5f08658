import type { ShipLook } from "@wardroom/physics";
import { SphereGeometry, TorusGeometry } from "three";
import { body, BRASS, GLASS, paired, PLATE, SOOT, STEEL, turned, wing } from "../plating.ts";
import { block, type Blueprint, lamp, row } from "./fittings.ts";

const WINDOW = "#ffcf87";
const PORT = "#ff3b30";
const STARBOARD = "#35ff8a";

/** Swept wings, with an engine in each. */
// prettier-ignore
const corvette: Blueprint = {
  nozzles: [[0, 0, 8.6, 1.45], [4.2, -0.2, 7.6, 1.05], [-4.2, -0.2, 7.6, 1.05]],
  parts: (livery) => [
    [body([-9.9, 0.4, 0.15, -0.4], [-7.8, 1.25, 0.8, -0.2]), livery],
    [body([-7.8, 1.25, 0.8, -0.2], [-3.6, 2.2, 1.85], [-1.6, 2.6, 2.3], [3, 2.6, 2.3]), PLATE],
    [body([3, 2.62, 2.32], [4.2, 2.55, 2.25]), livery],
    [body([4.2, 2.45, 2.15], [7, 1.8, 1.55]), STEEL],
    [body([-7, 0.35, 0.1, 0.75], [-5.4, 0.9, 0.7, 1.35], [-3.6, 0.95, 0.7, 1.75]), GLASS, 0.35],
    [body([-3.6, 1.05, 2.5], [-1.6, 1.35, 3.15], [1.6, 1.35, 3.15], [6.2, 0.5, 1.8]), STEEL],
    lamp(-8.9, -0.75, 1.3, PORT),
    lamp(8.9, -0.75, 1.3, STARBOARD),
    ...paired(
      [wing([2, -4.2, 5.2, 0.55], [6, 0, 5, 0.32]).rotateZ(-0.085), PLATE],
      [wing([6, 0, 5, 0.32], [7.6, 1.4, 4.7, 0.24]).rotateZ(-0.085), livery],
      [wing([7.6, 1.4, 4.7, 0.24], [8.8, 2.4, 4.3, 0.18]).rotateZ(-0.085), PLATE],
      [turned([1.3, 0.1], [2, 0.32], [3.7, 0.32], [4.2, 0]).translate(8.9, -0.75, 0), STEEL],
      [wing([1, -7.4, -5, 0.2], [3.3, -5.4, -4.6, 0.08]).translate(0, -0.2, 0), livery],
      [turned([-0.6, 0], [-1.2, 0.75], [-1.5, 0.85], [-1.2, 1.1], [-0.4, 1.2]).translate(4.2, -0.2, 0), SOOT],
      [turned([-0.4, 1.2], [0.6, 1.32]).translate(4.2, -0.2, 0), livery],
      [turned([0.6, 1.32], [4.8, 1.32], [6.3, 1]).translate(4.2, -0.2, 0), PLATE],
      [wing([1, 2.4, 6, 0.18], [4, 5.6, 6.9, 0.08]).rotateZ(1.2).translate(4.2, -0.2, 0), livery],
      [wing([1, 3.4, 6, 0.18], [3, 5.6, 6.6, 0.08]).rotateZ(-1.2).translate(4.2, -0.2, 0), STEEL],
      ...row(4, -1, 1, (z) => [block([0.1, 0.3, 0.55], 2.6, 0.62, z), WINDOW, 3]),
      ...row(4, 4.6, 0.55, (z) => [block([0.7, 3.9 - 0.42 * (z - 4.6), 0.2], 1.2, 0, z), SOOT]),
    ),
  ],
};

/** A needle on one great engine, with four blades swept forwards. */
// prettier-ignore
const interceptor: Blueprint = {
  nozzles: [[0, 0, 9.2, 2]],
  parts: (livery) => [
    [body([-10, 0.12, 0.08, -0.2], [-7.4, 0.75, 0.55, -0.1]), SOOT],
    [body([-7.4, 0.75, 0.55, -0.1], [-2.6, 1.6, 1.5]), livery],
    [body([-2.6, 1.6, 1.5], [0, 2.1, 2.1], [3.6, 2.2, 2.2]), PLATE],
    [turned([3.4, 2], [4, 2.35], [5.2, 2.35]), livery],
    [turned([5.2, 2.35], [6.6, 2], [6.8, 1.5]), STEEL],
    [body([-6.6, 0.2, 0.1, 0.55], [-4.4, 0.7, 0.65, 1.15], [-2.4, 0.75, 0.65, 1.55]), GLASS, 0.35],
    [body([-2.4, 0.8, 2.2], [-1, 1.1, 3.2], [1.2, 1.1, 3.2], [4.6, 0.3, 2.3]), PLATE],
    ...[0.4, -0.4].flatMap((tilt) => [
      lamp(-8.5 * Math.cos(tilt), 8.5 * Math.sin(tilt), 1.4, PORT),
      lamp(8.5 * Math.cos(tilt), 8.5 * Math.sin(tilt), 1.4, STARBOARD),
      ...paired(
        [wing([1.6, 0.8, 6.4, 0.4], [4.6, 0.6, 4.6, 0.26]).rotateZ(tilt), PLATE],
        [wing([4.6, 0.6, 4.6, 0.26], [5.2, 0.1, 4.1, 0.24]).rotateZ(tilt), SOOT],
        [wing([5.2, 0.1, 4.1, 0.24], [8.4, -2.8, 0.6, 0.12]).rotateZ(tilt), livery],
        [turned([-5.1, 0], [-2.6, 0.28], [0.6, 0.34], [1.4, 0.15]).translate(8.5, 0, 0).rotateZ(tilt), STEEL],
      ),
    ]),
    ...paired(
      [body([-2.2, 0.45, 0.6], [-1, 0.75, 0.85], [4.6, 0.6, 0.7]).translate(2.2, 0, 0), STEEL],
      [block([0.55, 0.75, 0.1], 2.25, 0, -2.22), "#58c4ff", 2],
      [wing([0.6, -6.4, -4.4, 0.14], [2.6, -6.6, -6, 0.06]), PLATE],
    ),
  ],
};

/** A hammerhead between two armoured sponsons, on four engines. */
// prettier-ignore
const gunship: Blueprint = {
  nozzles: [[1.7, 0, 8.9, 1.4], [-1.7, 0, 8.9, 1.4], [6, 0, 6.6, 1.25], [-6, 0, 6.6, 1.25]],
  parts: (livery) => [
    [body([-9.3, 2.2, 0.8], [-8, 3.7, 1.7], [-6.8, 3.7, 1.8]), PLATE],
    [body([-6.8, 3.75, 1.85], [-5.6, 3.5, 1.85]), livery],
    [body([-5.6, 2.2, 1.5], [-3.6, 2.2, 1.9]), SOOT],
    [body([-4, 2.6, 2.2], [-2.4, 3.4, 3.1], [3.6, 3.4, 3.1]), PLATE],
    [body([3.6, 3.45, 3.15], [4.8, 3.45, 3]), livery],
    [body([4.8, 3.3, 2.8], [7.2, 3.3, 1.9]), STEEL],
    [body([-7.9, 1.1, 0.2, 1.6], [-7.2, 1.4, 0.55, 1.95], [-6.6, 1.4, 0.55, 2]), GLASS, 0.5],
    [body([-6.6, 1.5, 0.65, 2], [-3, 1.1, 0.6, 2.2]), STEEL],
    [block([2.4, 0.3, 0.1], 0, 0, -9.32), WINDOW, 3],
    lamp(-8.6, 0, -1.4, PORT),
    lamp(8.6, 0, -1.4, STARBOARD),
    ...paired(
      [wing([3, -2.8, 4.2, 0.9], [5, -1.8, 3.6, 0.8]), SOOT],
      [body([-6, 0.9, 1.2], [-4.2, 1.6, 2.3]).translate(6, 0, 0), STEEL],
      [body([-4.2, 1.7, 2.45], [-2.4, 1.8, 2.6]).translate(6, 0, 0), livery],
      [body([-2.4, 1.8, 2.6], [3.4, 1.8, 2.6], [5, 1.4, 1.6]).translate(6, 0, 0), PLATE],
      [body([-3, 0.2, 1], [-1.8, 0.5, 1.9], [2.4, 0.5, 1.9], [3.6, 0.2, 1]).translate(8.05, 0, 0), livery],
      [wing([2.4, 0.6, 4, 0.26], [5, 3, 4.6, 0.12]).rotateZ(1.45).translate(5.8, 0, 0), livery],
      [wing([2.4, 0.6, 4, 0.26], [5, 3, 4.6, 0.12]).rotateZ(-1.45).translate(5.8, 0, 0), STEEL],
      ...[0.5, -0.5].flatMap((y) => row(1, -6, 0, (z) => [turned([z - 1.3, 0], [z - 0.7, 0.32], [z, 0.32]).translate(6, y, 0), BRASS])),
      ...row(4, -1.9, 0.6, (z) => [block([1.3, 5.4, 0.25], 6, 0, z), SOOT]),
      ...row(5, -1.6, 1.05, (z) => [block([0.1, 0.3, 0.6], 3.4, 1.05, z), WINDOW, 3]),
      ...row(3, 5.2, 0.6, (z) => [block([1.3, 5.6 - 0.75 * (z - 5.2), 0.25], 1, 0, z), SOOT]),
    ),
  ],
};

/** A painted target in a cage of rings. */
// prettier-ignore
const drone: Blueprint = {
  nozzles: [[0, 0, 6.2, 1.4]],
  parts: (livery) => [
    ...row(7, 0, Math.PI / 7, (from) => [
      new SphereGeometry(4, 20, 3, 0, 2 * Math.PI, from, Math.PI / 7).rotateX(Math.PI / 2).scale(1.15, 0.9, 1.15),
      Math.round((7 * from) / Math.PI) % 2 ? PLATE : livery,
    ]),
    [turned([-5, 0], [-4.8, 0.7], [-4.3, 0.9]), PORT, 3],
    [new TorusGeometry(9.3, 0.55, 6, 32), PLATE],
    [new TorusGeometry(8.6, 0.14, 4, 32), livery, 3],
    [new TorusGeometry(9.3, 0.4, 6, 32).rotateX(Math.PI / 2), STEEL],
    ...[0.6, -0.6].flatMap((tilt) => paired(
      [wing([3.5, -1.5, 1.5, 0.35], [9, -0.5, 0.5, 0.2]).rotateZ(tilt), STEEL],
      [body([-1.6, 0.4, 0.8], [-0.8, 0.7, 1.3], [0.8, 0.7, 1.3], [1.6, 0.4, 0.8]).translate(9.1, 0, 0).rotateZ(tilt), livery],
    )),
  ],
};

export const BLUEPRINTS: Readonly<Record<ShipLook, Blueprint>> = { corvette, interceptor, gunship, drone };
