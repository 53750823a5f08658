import { distance, type Point } from "./screen-space.ts";

/** A press that strays no further than this is a click or a tap. */
const SLOP_PX = 8;

export interface Movement {
  from: Point;
  to: Point;
  factor: number;
}

function middleOf(points: Point[]): Point {
  const mean = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

function spreadOf([one, other]: Point[]): number {
  return one && other ? Math.max(1, distance(one, other)) : 1;
}

/** Tells taps from drags and pinches, and says how those move the board. */
export class Gesture {
  /** Where the latest gesture began, unless it became a drag or a pinch. It outlasts the release, for the click. */
  tap: (Point & { touch: boolean }) | undefined;
  private readonly pointers = new Map<number, Point>();

  press(pointer: number, point: Point, touch: boolean): void {
    this.pointers.set(pointer, point);
    this.tap = this.pointers.size === 1 ? { ...point, touch } : undefined;
  }

  move(pointer: number, point: Point): Movement | undefined {
    if (!this.pointers.has(pointer)) return undefined;
    if (this.tap && distance(this.tap, point) <= SLOP_PX) return undefined;
    this.tap = undefined;
    const before = [...this.pointers.values()];
    const after = [...this.pointers.set(pointer, point).values()];
    return { from: middleOf(before), to: middleOf(after), factor: spreadOf(after) / spreadOf(before) };
  }

  release(pointer: number): void {
    this.pointers.delete(pointer);
  }
}
