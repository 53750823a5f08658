import { AXES, type Dial, OBSTACLE_DIALS, PLAIN_OBSTACLE, SPACE_LIMITS, STARTS } from "@wardroom/games/arena";
import { type ArenaSpec, clamp, copiesOf, OBSTACLE_LOOKS, type Triple } from "@wardroom/physics";
import type { Tree } from "@wardroom/skit";
import { Quaternion, Vec3 } from "cannon-es";
import * as three from "three";
import { z } from "zod";
import type { Patch } from "./sketch.ts";

const { degToRad, radToDeg, euclideanModulo } = three.MathUtils;
const { at: AT, size: SIZE, radius: RADIUS, pivot: PIVOT } = OBSTACLE_DIALS;
const GROWTH = 1.1;
const GENTLEST_SPIN = 1;
const BRISKEST_SPIN = 20;
const ROOM_M = 55;

const triple = z.tuple([z.number(), z.number(), z.number()]).readonly();
const placingKeys = z.object({
  look: z.enum(OBSTACLE_LOOKS).catch(PLAIN_OBSTACLE.look),
  at: triple.catch(PLAIN_OBSTACLE.at),
  radius: z.number().catch(RADIUS.min),
  size: triple.optional().catch([SIZE.min, SIZE.min, SIZE.min]),
  turn: triple.catch(PLAIN_OBSTACLE.turn),
  copies: z.number().catch(PLAIN_OBSTACLE.copies),
  axis: z.enum(["x", "y", "z"]).catch(PLAIN_OBSTACLE.axis),
  pivot: triple.catch(PLAIN_OBSTACLE.pivot),
  spin: z.number().catch(PLAIN_OBSTACLE.spin),
  slide: triple.catch(PLAIN_OBSTACLE.slide),
  period: z.number().catch(PLAIN_OBSTACLE.period),
});

/** An obstacle in a design's own units, with a stand-in for whatever is missing or wrong. One with no `size` is a ball. */
export type Placing = z.output<typeof placingKeys>;

export function placingOf(obstacle: Tree): Placing {
  return placingKeys.parse(obstacle);
}

function onDial(value: number, { min, max }: Dial): number {
  return clamp(Math.round(value), min, max) + 0;
}

function shifted(point: Triple, by: Vec3, dial: Dial): number[] {
  const steps = by.toArray();
  return point.map((value, axis) => (steps[axis] ? onDial(value + steps[axis], dial) : value));
}

/** It is `copy` that moves this way. The others keep their places round the axis. */
export function moved({ at, axis, copies }: Placing, by: Vec3, copy: number = 0): Patch {
  const back = new Quaternion().setFromAxisAngle(new Vec3(...AXES[axis]), (-2 * Math.PI * copy) / copies);
  return { at: shifted(at, back.vmult(by), AT) };
}

export function pivotMoved({ pivot }: Placing, by: Vec3): Patch {
  return { pivot: shifted(pivot, by, PIVOT) };
}

/** A ball's surface, or two opposite faces of a box, move outwards. */
export function stretched({ size, radius }: Placing, side: number, metres: number): Patch {
  if (!size) return { radius: onDial(radius + metres, RADIUS) };
  return { size: size.map((length, each) => (each === side ? onDial(length + 2 * metres, SIZE) : length)) };
}

/** A tenth larger or smaller, and by at least a metre. */
export function scaled({ size, radius }: Placing, way: 1 | -1): Patch {
  const next = (metres: number): number =>
    metres + way * Math.max(1, Math.abs(metres * GROWTH ** way - metres));
  return size
    ? { size: size.map((length) => onDial(next(length), SIZE)) }
    : { radius: onDial(next(radius), RADIUS) };
}

/** Clockwise, for someone whom `axis` points at. */
export function turned({ turn: [x, y, z] }: Placing, axis: Vec3, degrees: number): Patch {
  const before = new three.Quaternion().setFromEuler(new three.Euler(degToRad(x), degToRad(y), degToRad(z)));
  const after = new three.Quaternion().setFromAxisAngle(axis, -degToRad(degrees)).multiply(before);
  const euler = new three.Euler().setFromQuaternion(after);
  const [a, b, c] = [radToDeg(euler.x), radToDeg(euler.y), radToDeg(euler.z)];
  const wrapped = (angles: number[]): number[] =>
    angles.map((angle) => euclideanModulo(Math.round(angle) + 180, 360) - 180);
  // Two sets of angles give each facing. People expect [0, 120, 0], and not [180, 60, 180].
  const [one, other] = [wrapped([a, b, c]), wrapped([a + 180, 180 - b, c + 180])];
  return { turn: Math.hypot(...one) <= Math.hypot(...other) ? one : other };
}

/** Stops an obstacle that orbits, and starts one that does not, well within the limit on speed. */
export function orbitToggled({ spin, at, pivot, size, radius }: Placing): Patch {
  if (spin !== 0) return { spin: undefined };
  const reachM = new Vec3(...at).distanceTo(new Vec3(...pivot)) + (size ? Math.hypot(...size) / 2 : radius);
  const degrees = Math.floor(radToDeg((0.75 * SPACE_LIMITS.obstacleSpeedMps) / reachM));
  return { spin: clamp(degrees, GENTLEST_SPIN, BRISKEST_SPIN) };
}

/** Where a new obstacle is in nothing's way, from the centre outwards. In a full arena, the centre. */
export function freePlace(arena: ArenaSpec | undefined): Triple {
  const others = arena?.obstacles.flatMap(copiesOf) ?? [];
  const places = [0, 110, -110].flatMap((y) =>
    [0, 120, 300].flatMap((ringM) =>
      Array.from({ length: 12 }, (_, hour) => {
        const angle = (Math.PI * hour) / 6;
        return new Vec3(onDial(ringM * Math.cos(angle), AT), y, onDial(ringM * Math.sin(angle), AT));
      }),
    ),
  );
  const isFree = (place: Vec3): boolean =>
    place.length() + ROOM_M <= (arena?.radiusM ?? Infinity) &&
    STARTS.every((start) => start.distanceTo(place) > ROOM_M + SPACE_LIMITS.startClearingM) &&
    others.every((other) => other.leastGapTo(place) > ROOM_M);
  return (places.find(isFree) ?? Vec3.ZERO).toArray();
}
