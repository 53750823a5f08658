import type { Obstacle } from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import { moved, pivotMoved, type Placing, stretched, turned } from "./placing.ts";
import { armsOf, inSpace, onPaper, type View } from "./projection.ts";
import type { Patch } from "./sketch.ts";

/** A side that points nearly out of the screen is sized from another view. */
const LEAST_FORESHORTENING = 0.4;

/** What becomes of an obstacle when the pointer has gone from one point to another. */
export type Drag = (from: Vec3, to: Vec3) => Patch;

export interface Grip {
  does: "size" | "turn" | "pivot";
  at: Vec3;
  /** A line leads to it from here. */
  stem: Vec3;
  drag: Drag;
}

export function moving(placing: Placing, copy: number): Drag {
  return (from, to) => moved(placing, to.vsub(from), copy);
}

function turning(placing: Placing, centre: Vec3, view: View): Drag {
  function bearingOf(point: Vec3): number {
    const [x, y] = onPaper(point.vsub(centre), view);
    return (Math.atan2(y, x) * 180) / Math.PI;
  }
  return (from, to) => turned(placing, view.near, bearingOf(to) - bearingOf(from));
}

/** Those of an obstacle's first copy. They stand `clearM` off it, so that even a small one can still be picked up. */
export function gripsOf(placing: Placing, obstacle: Obstacle, view: View, clearM: number): Grip[] {
  const centre = obstacle.bodyAt(0).position;
  const arms = placing.size ? armsOf(obstacle) : [view.right.scale(placing.radius)];
  const grips = arms.flatMap((arm, side): Grip[] => {
    const outwards = inSpace(...onPaper(arm.unit(), view), view);
    const shown = outwards.normalize();
    if (shown < LEAST_FORESHORTENING) return [];
    const stem = centre.vadd(arm);
    const drag: Drag = (from, to) => stretched(placing, side, to.vsub(from).dot(outwards) / shown);
    return [{ does: "size", stem, at: stem.addScaledVector(clearM, outwards), drag }];
  });
  const [first] = grips;
  if (placing.size && first) {
    const opposite = (point: Vec3): Vec3 => centre.scale(2).vsub(point);
    const drag = turning(placing, centre, view);
    grips.push({ does: "turn", stem: opposite(first.stem), at: opposite(first.at), drag });
  }
  const pivot = new Vec3(...placing.pivot);
  const isApart = Math.hypot(...onPaper(pivot.vsub(centre), view)) > clearM / 2;
  if (isApart && (placing.spin !== 0 || placing.copies > 1))
    grips.unshift({
      does: "pivot",
      stem: centre,
      at: pivot,
      drag: (from, to) => pivotMoved(placing, to.vsub(from)),
    });
  return grips;
}
