import { nth, type Obstacle, type ObstacleSpec, type Triple } from "@wardroom/physics";
import { Quaternion, Vec3 } from "cannon-es";

/** A flat drawing's directions in the arena. */
export interface View {
  name: string;
  right: Vec3;
  down: Vec3;
  /** Out of the screen. */
  near: Vec3;
  /** For the drawing's corner. */
  legend: string;
}

function view(name: string, legend: string, across: Triple, downwards: Triple): View {
  const [right, down] = [new Vec3(...across), new Vec3(...downwards)];
  return { name, legend, right, down, near: down.cross(right) };
}

export const ABOVE = view("Top", "x →   z ↓", [1, 0, 0], [0, 0, 1]);
export const VIEWS = [
  ABOVE,
  view("Front", "x →   y ↑", [1, 0, 0], [0, -1, 0]),
  view("Side", "z ←   y ↑", [0, 0, -1], [0, -1, 0]),
];

const TRACK_STEPS = 64;
const UNITS = [Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z];

export function onPaper(point: Vec3, { right, down }: View): [x: number, y: number] {
  return [point.dot(right), point.dot(down)];
}

export function inSpace(x: number, y: number, { right, down }: View): Vec3 {
  return right.scale(x).vadd(down.scale(y));
}

/** An SVG path. */
export function lineThrough(points: readonly Vec3[], from: View): string {
  return `M${points
    .map((point) =>
      onPaper(point, from)
        .map((metres) => metres.toFixed(1))
        .join(" "),
    )
    .join("L")}`;
}

/** From a box's centre to the middles of three of its faces, as a match starts. A ball has none. */
export function armsOf(obstacle: Obstacle): Vec3[] {
  const { spec } = obstacle;
  if (spec.shape === "ball") return [];
  return UNITS.map((unit, side) =>
    obstacle.bodyAt(0).quaternion.vmult(unit.scale(nth(spec.sizeM, side) / 2)),
  );
}

/** An SVG path: a ball's circle, or the faces of a box that can be seen. */
export function outlineOf(obstacle: Obstacle, from: View): string {
  const { position, boundingRadius: r } = obstacle.bodyAt(0);
  if (obstacle.spec.shape === "ball")
    return `${lineThrough([position], from)}m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
  const arms = armsOf(obstacle);
  const faces = arms.map((arm, side) => {
    const middle = position.addScaledVector(arm.dot(from.near) < 0 ? -1 : 1, arm);
    const [one, other] = [nth(arms, (side + 1) % 3), nth(arms, (side + 2) % 3)];
    const corner = (a: number, b: number): Vec3 => middle.addScaledVector(a, one).addScaledVector(b, other);
    return `${lineThrough([corner(1, 1), corner(1, -1), corner(-1, -1), corner(-1, 1)], from)}z`;
  });
  return faces.join("");
}

/** An SVG path: the circle that an obstacle orbits on, and the line that it slides along. */
export function trackOf(spec: ObstacleSpec, from: View): string {
  const [at, pivot, slide] = [new Vec3(...spec.at), new Vec3(...spec.pivot), new Vec3(...spec.slide)];
  const orbit = Array.from({ length: TRACK_STEPS + 1 }, (_, step) => {
    const turn = new Quaternion().setFromAxisAngle(
      new Vec3(...spec.axis),
      (2 * Math.PI * step) / TRACK_STEPS,
    );
    return pivot.vadd(turn.vmult(at.vsub(pivot)));
  });
  return (
    lineThrough([at.vsub(slide), at.vadd(slide)], from) + (spec.spinRadPerS ? lineThrough(orbit, from) : "")
  );
}
