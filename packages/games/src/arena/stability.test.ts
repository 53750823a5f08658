import {
  armed,
  botMatch,
  Craft,
  newPose,
  pointInBall,
  POWER_OVERDRAFT,
  seededRandom,
  Space,
  ticksIn,
  timeOfTick,
} from "@wardroom/physics";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ARENA_DIALS, inspect, OBSTACLE_DIALS, SHIP_DIALS, SPACE_LIMITS, WEAPON_DIALS } from "./index.ts";

/** Trouble lies at the ends of a dial, so most values are there. */
function onDial({ min, max, whole }) {
  const between = fc.integer({ min: 0, max: 1000 }).map((share) => min + (share * (max - min)) / 1000);
  return fc.oneof(fc.constant(min), fc.constant(max), whole ? between.map(Math.round) : between);
}
const onDials = (dials) =>
  fc.record(Object.fromEntries(Object.entries(dials).map(([key, dial]) => [key, onDial(dial)])));
const triples = (numbers) => fc.tuple(numbers, numbers, numbers);
const upTo = (limit) => fc.integer({ min: -limit, max: limit });

/** The reader alone says what is within the limits. */
function accepted(sort, given) {
  const { item, faults } = inspect(sort, "a", given);
  return faults.length === 0 ? item : undefined;
}

const ships = onDials(SHIP_DIALS)
  .map((given) => accepted("ships", given))
  .filter(Boolean);
const weapons = fc.oneof(
  ...Object.entries(WEAPON_DIALS).map(([kind, dials]) =>
    onDials(dials).map((given) => accepted("weapons", { ...given, kind })),
  ),
);
const obstacles = fc
  .tuple(
    fc.oneof(
      fc.record({ radius: onDial(OBSTACLE_DIALS.radius) }),
      fc.record({ size: triples(onDial(OBSTACLE_DIALS.size)) }),
    ),
    fc.record({ at: triples(upTo(270)), turn: triples(upTo(180)), axis: fc.constantFrom("x", "y", "z") }),
    fc.record(
      {
        copies: onDial(OBSTACLE_DIALS.copies),
        pivot: triples(upTo(100)),
        spin: upTo(12),
        slide: triples(upTo(40)),
        period: onDial(OBSTACLE_DIALS.period),
      },
      { requiredKeys: [] },
    ),
  )
  .map((parts) => Object.assign({}, ...parts));

/** With as many of the obstacles as the reader allows. */
const arenas = fc
  .tuple(onDials(ARENA_DIALS), fc.array(obstacles, { minLength: 12, maxLength: 24 }))
  .map(([given, offered]) => {
    const withList = (list) => accepted("arenas", { ...given, obstacles: list });
    return withList(offered.reduce((kept, next) => (withList([...kept, next]) ? [...kept, next] : kept), []));
  })
  .filter(Boolean);

const setupOf = (arena, specs, guns, seed, closeAfterSeconds = 3600) => ({
  ...{ seed, arena, weapons: guns, closeAfterSeconds, practice: false },
  ships: specs.map((spec) => armed(spec, guns)),
});
const fleets = fc.array(ships, { minLength: 2, maxLength: 4 });

test("in any arena, every start is free, and stays so", () => {
  fc.assert(
    fc.property(arenas, fleets, fc.nat(), (arena, specs, seed) => {
      const match = botMatch(setupOf(arena, specs, [accepted("weapons", {})], seed), Array(4).fill("easy"));
      const { obstacles } = match.space.field;
      expect(obstacles.length).toBeLessThanOrEqual(SPACE_LIMITS.obstacles);
      let leastM = Infinity;
      for (let timeMs = 0; timeMs < 360_000; timeMs += 1700) {
        for (const obstacle of obstacles)
          for (const { craft } of match.ships)
            leastM = Math.min(leastM, obstacle.gapTo(craft.body.position, timeMs));
      }
      expect(leastM).toBeGreaterThanOrEqual(SPACE_LIMITS.startClearingM);
    }),
    { numRuns: 40 },
  );
});

test("any ships, with any weapons, in any arena, keep finite poses and sound gauges", () => {
  const armouries = fc.array(weapons, { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(arenas, fleets, armouries, fc.nat(), (arena, specs, guns, seed) => {
      const match = botMatch(setupOf(arena, specs, guns, seed, 10), ["random", "hard", "random", "easy"]);
      while (!match.outcome && match.tick < ticksIn(30)) {
        match.step();
        for (const { craft, spec, hull, shield, power } of match.ships) {
          const { position, quaternion, velocity, angularVelocity } = craft.body;
          const sound = {
            inside: position.length() < 512,
            upright: Math.abs(Math.hypot(...quaternion.toArray()) - 1) < 1e-3,
            slow: velocity.length() < spec.topSpeedMps + 1e-6 && angularVelocity.length() < 4,
            gauges:
              hull <= spec.hull &&
              shield <= spec.shield &&
              power <= spec.power &&
              Math.min(hull, shield, power + POWER_OVERDRAFT) >= 0,
          };
          if (Object.values(sound).includes(false))
            expect.fail(`At tick ${match.tick}: ${JSON.stringify(sound)}`);
        }
      }
    }),
    { numRuns: 20 },
  );
});

test("no ship at top speed passes through the thinnest obstacle, even one that comes at it as fast as it may", () => {
  const thinM = OBSTACLE_DIALS.size.min;
  const period = OBSTACLE_DIALS.period.min;
  const fastestSlideM = Math.floor((SPACE_LIMITS.obstacleSpeedMps * period) / (0.02 * Math.PI)) / 100;
  const solids = fc.constantFrom({ size: [thinM, 150, 150] }, { radius: OBSTACLE_DIALS.radius.min });
  const slides = fc.constantFrom(0, fastestSlideM, -fastestSlideM);
  fc.assert(
    fc.property(ships, solids, slides, fc.nat(300), fc.nat(), (spec, solid, slideM, runUpCm, seed) => {
      const arena = accepted("arenas", {
        rocks: 0,
        obstacles: [{ ...solid, slide: [slideM, 0, 0], period }],
      });
      const space = new Space(setupOf(arena, [], [], seed));
      const [obstacle] = space.field.obstacles;
      const pose = newPose();
      // A wall is met at a slant too. A ball is met head on, since a glancing ship rightly gets by.
      const heading = pointInBall(seededRandom(seed), solid.size ? 0.5 : 0);
      heading.x -= 1;
      heading.unit().scale(spec.topSpeedMps, pose.velocity);
      pose.position.x = (solid.radius ?? thinM / 2) + spec.radiusM + runUpCm / 100;
      pose.quaternion.setFromEuler(0, Math.PI / 2, 0);
      const craft = new Craft(spec, pose);
      craft.controls.thrust = 1;
      space.add(craft);
      let hardestMps = 0;
      for (let tick = 1; tick <= ticksIn(0.5); tick++) {
        space.advanceTo(tick);
        hardestMps = Math.max(hardestMps, craft.impactMps);
        expect(craft.body.position.x).toBeGreaterThan(obstacle.bodyAt(timeOfTick(tick)).position.x);
      }
      if (slideM >= 0) expect(hardestMps).toBeGreaterThan(0.8 * spec.topSpeedMps);
    }),
    { numRuns: 500 },
  );
});
