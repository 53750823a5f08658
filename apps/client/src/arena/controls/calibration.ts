import { clamp } from "@wardroom/physics";
import { type AxisMap, FULL_RANGE, type Range } from "./pad-map.ts";

/** An axis that travels less than this was only jogged. */
const LEAST_TRAVEL = 0.25;
const CLEAR_PUSH = 0.5;

export function rangesAtRest(axes: readonly number[]): Range[] {
  return axes.map((reading) => clamp(reading, -1, 1)).map((centre) => ({ min: centre, centre, max: centre }));
}

export function widened(ranges: readonly Range[], axes: readonly number[]): Range[] {
  return ranges.map(({ min, centre, max }, index) => {
    const reading = clamp(axes[index] ?? centre, -1, 1);
    return { min: Math.min(min, reading), centre, max: Math.max(max, reading) };
  });
}

export function hasTravelled({ min, max }: Range): boolean {
  return max - min >= 2 * LEAST_TRAVEL;
}

/** An axis that was left alone keeps its old range. A lever that rested at one end is centred half-way. */
export function settled(measured: readonly Range[], before: readonly Range[]): Range[] {
  return measured.map((range, index) => {
    const { min, centre, max } = range;
    if (!hasTravelled(range)) return before[index] ?? FULL_RANGE;
    return Math.min(centre - min, max - centre) < LEAST_TRAVEL
      ? { min, centre: (min + max) / 2, max }
      : range;
  });
}

/** The axis that has been pushed farthest from where it rested, turned so that this push is below zero. */
export function pushedAxis(
  rest: readonly number[],
  axes: readonly number[],
): Pick<AxisMap, "index" | "inverted"> | undefined {
  const pushes = axes.map((reading, index) => reading - (rest[index] ?? reading));
  const farthest = Math.max(CLEAR_PUSH, ...pushes.map(Math.abs));
  const index = pushes.findIndex((push) => Math.abs(push) === farthest);
  return index < 0 ? undefined : { index, inverted: pushes[index] === farthest };
}
