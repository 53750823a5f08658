import {
  type ArenaSpec,
  copiesOf,
  MAX_SHIPS,
  MIN_SHIPS,
  type Obstacle,
  OBSTACLE_LOOKS,
  type ObstacleSpec,
  type Solid,
  SPAWN_RING_M,
  spawnPose,
  type Triple,
} from "@wardroom/physics";
import type { Structure, Tree } from "@wardroom/skit";
import { z } from "zod";
import { type Fail, oneOf } from "../design-values.ts";
import { ARENA_DIALS, type Dial, OBSTACLE_DIALS, SPACE_LIMITS } from "./dials.ts";
import {
  type Entry,
  NAMES,
  numberOn,
  numbersOn,
  type Objection,
  RAD_PER_DEGREE,
  readKeys,
  structureOf,
  within,
} from "./keys.ts";

export const AXES: Record<"x" | "y" | "z", Triple> = { x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1] };
const COLOUR = 'must be a colour such as "#4a5fb0".';
const { listedObstacles } = SPACE_LIMITS;
const LIST = `must be a list of at most ${listedObstacles} obstacles, in square brackets.`;

function tripleOn(dial: Dial): z.ZodType<Triple> {
  const number = numberOn(dial);
  return z.tuple([number, number, number], "must be three numbers in square brackets: [x, y, z].");
}

const ARENA_KEYS = z.object({
  ...NAMES,
  ...numbersOn(ARENA_DIALS),
  sky: z.string(COLOUR).regex(/^#[\da-f]{6}$/i, COLOUR),
  obstacles: z.array(z.custom<Tree>(), LIST).max(listedObstacles, LIST),
});

const OBSTACLE_KEYS = z.object({
  ...numbersOn(OBSTACLE_DIALS),
  radius: numberOn(OBSTACLE_DIALS.radius).optional(),
  size: tripleOn(OBSTACLE_DIALS.size).optional(),
  at: tripleOn(OBSTACLE_DIALS.at),
  turn: tripleOn(OBSTACLE_DIALS.turn),
  pivot: tripleOn(OBSTACLE_DIALS.pivot),
  slide: tripleOn(OBSTACLE_DIALS.slide),
  axis: oneOf(["x", "y", "z"]),
  look: oneOf(OBSTACLE_LOOKS),
});

/** What an obstacle may leave out. */
export const PLAIN_OBSTACLE = {
  look: "metal",
  at: [0, 0, 0],
  turn: [0, 0, 0],
  copies: 1,
  axis: "y",
  pivot: [0, 0, 0],
  spin: 0,
  slide: [0, 0, 0],
  period: 10,
} as const satisfies Structure;

/** Wherever a ship starts, with any number of ships. */
export const STARTS = Array.from(
  { length: MAX_SHIPS - MIN_SHIPS + 1 },
  (_, more) => MIN_SHIPS + more,
).flatMap((ships) => Array.from({ length: ships }, (_, ship) => spawnPose(ship, ships).position));

function solidOf(radius: number | undefined, size: Triple | undefined, fail: Fail): Solid {
  if (radius !== undefined && !size) return { shape: "ball", radiusM: radius };
  if (radius === undefined && size) return { shape: "box", sizeM: size };
  return fail([], 'An obstacle is a ball with a "radius", or a box with a "size". Give one of the two.');
}

function readObstacle(tree: Tree, fail: Fail): ObstacleSpec {
  const keys = readKeys(OBSTACLE_KEYS, structureOf(tree, "An obstacle", fail), PLAIN_OBSTACLE, fail);
  const { look, at, copies, pivot, slide, turn } = keys;
  return {
    ...solidOf(keys.radius, keys.size, fail),
    ...{ look, at, copies, pivot, slide },
    turnRad: [turn[0] * RAD_PER_DEGREE, turn[1] * RAD_PER_DEGREE, turn[2] * RAD_PER_DEGREE],
    axis: AXES[keys.axis],
    spinRadPerS: keys.spin * RAD_PER_DEGREE,
    slideMs: 1000 * keys.period,
  };
}

function checkPlacing(obstacle: Obstacle, arenaM: number, object: Objection): void {
  const { obstacleSpeedMps, startClearingM } = SPACE_LIMITS;
  if (obstacle.topSpeedMps > obstacleSpeedMps) {
    const speed = Math.ceil(obstacle.topSpeedMps);
    object(
      [],
      `This obstacle could move at ${speed} m/s. Above ${obstacleSpeedMps}, ships could pass through it.`,
    );
  }
  if (obstacle.bodyAt(0).position.length() > arenaM)
    object([], `This obstacle is outside the arena’s ${arenaM} m.`);
  const start = STARTS.find((point) => obstacle.leastGapTo(point) < startClearingM);
  if (!start) return;
  const place = `[${start.toArray().map(Math.round).join(", ")}]`;
  object(
    [],
    `This obstacle could come within ${startClearingM} m of ${place}, where a ship starts. ` +
      `Ships start ${SPAWN_RING_M} m from the centre, where y is 0.`,
  );
}

export function readArena({ key, given, fallback }: Entry, fail: Fail, object: Objection): ArenaSpec {
  const keys = readKeys(ARENA_KEYS, given, fallback, fail);
  const { name, about, sky, radius: radiusM } = keys;
  const rocks = { count: keys.rocks, minRadiusM: keys["smallest-rock"], maxRadiusM: keys["largest-rock"] };
  if (rocks.minRadiusM > rocks.maxRadiusM)
    object(
      ["smallest-rock" in given ? "smallest-rock" : "largest-rock"],
      "The smallest rock is larger than the largest.",
    );

  const placed: Obstacle[] = [];
  const obstacles = keys.obstacles.map((tree, index) => {
    const objectHere = within(object, "obstacles", index);
    const spec = readObstacle(tree, within(fail, "obstacles", index));
    const copies = copiesOf(spec);
    placed.push(...copies);
    if (placed.length + rocks.count > SPACE_LIMITS.obstacles)
      objectHere([], `An arena has at most ${SPACE_LIMITS.obstacles} obstacles, counting copies and rocks.`);
    if (placed.filter(({ moves }) => moves).length > SPACE_LIMITS.movingObstacles)
      objectHere([], `At most ${SPACE_LIMITS.movingObstacles} obstacles can move, counting copies.`);
    for (const copy of copies) checkPlacing(copy, radiusM, objectHere);
    return spec;
  });
  return { key, name, about, sky, radiusM, rocks, obstacles };
}
