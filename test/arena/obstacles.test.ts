import { OBSTACLE_DIALS, SHIP_DIALS, SPACE_LIMITS } from "@wardroom/games/arena";
import {
  Craft,
  Field,
  newPose,
  Obstacle,
  pointInBall,
  seededRandom,
  Space,
  startingPoses,
  timeOfTick,
} from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  ARENAS,
  CORVETTE,
  duel,
  fireOnce,
  FORWARDS,
  holdFire,
  LASER,
  MACHINE_GUN,
  obstacle,
  runFor,
  setupFor,
  SHIPS,
} from "../support/duel.ts";

const seeds = fc.nat();
const runUps = fc.double({ min: 0, max: 10, noNaN: true });
const headingOf = (seed) => pointInBall(seededRandom(seed), 1).unit();

/** The designs that are hardest to stop: the smallest and fastest, at their lightest and their heaviest. */
const EXTREMES = [SHIP_DIALS.mass.min, SHIP_DIALS.mass.max].map((massKg) => ({
  ...CORVETTE,
  name: `${massKg} kg at every limit`,
  massKg,
  radiusM: SHIP_DIALS.radius.min,
  topSpeedMps: SHIP_DIALS["top-speed"].max,
  engineN: Math.min(1000 * SHIP_DIALS.engine.max, massKg * SPACE_LIMITS.mostMps2),
}));

/** At top speed and full thrust, `distanceM` short of `point`. */
function charge(space, spec, point, heading, distanceM) {
  const pose = newPose();
  point.addScaledVector(-distanceM, heading, pose.position);
  heading.scale(spec.topSpeedMps, pose.velocity);
  pose.quaternion.setFromVectors(FORWARDS, heading);
  const craft = new Craft(spec, pose);
  craft.controls.thrust = 1;
  space.add(craft);
  return craft;
}

describe.each([...SHIPS, ...EXTREMES])("at top speed, $name", (spec) => {
  test("never passes into the smallest ball", () => {
    fc.assert(
      fc.property(seeds, runUps, (seed, runUpM) => {
        const radiusM = OBSTACLE_DIALS.radius.min;
        const space = new Space(setupFor({ obstacles: [obstacle({ radiusM })] }));
        const craft = charge(space, spec, Vec3.ZERO, headingOf(seed), radiusM + spec.radiusM + runUpM);
        let [hardestMps, nearestM] = [0, Infinity];
        for (let tick = 1; tick < 20; tick++) {
          space.advanceTo(tick);
          hardestMps = Math.max(hardestMps, craft.impactMps);
          nearestM = Math.min(nearestM, craft.body.position.length());
        }
        expect(nearestM).toBeGreaterThan(radiusM);
        expect(hardestMps).toBeCloseTo(spec.topSpeedMps, 0);
      }),
      { numRuns: 30 },
    );
  });

  test.each([0, SPACE_LIMITS.obstacleSpeedMps])(
    "never passes through the thinnest wall, coming at %i m/s",
    (wallMps) => {
      fc.assert(
        fc.property(seeds, runUps, (seed, runUpM) => {
          const slide = [0, 0, (wallMps * 20) / (2 * Math.PI)];
          const sizeM = [400, 400, OBSTACLE_DIALS.size.min];
          const space = new Space(setupFor({ obstacles: [obstacle({ sizeM, slide, slideMs: 20_000 })] }));
          const [wall] = space.field.obstacles;
          const heading = FORWARDS.addScaledVector(0.5, headingOf(seed)).unit();
          const craft = charge(space, spec, Vec3.ZERO, heading, 15 + runUpM);
          let nearestM = Infinity;
          for (let tick = 1; tick < 40; tick++) {
            space.advanceTo(tick);
            nearestM = Math.min(nearestM, craft.body.position.z - wall.bodyAt(timeOfTick(tick)).position.z);
          }
          expect(nearestM).toBeGreaterThan(0);
          expect(nearestM).toBeLessThan(spec.radiusM + sizeM[2]);
        }),
        { numRuns: 30 },
      );
    },
  );

  test("never passes through its twin", () => {
    fc.assert(
      fc.property(seeds, runUps, (seed, runUpM) => {
        const space = new Space(setupFor());
        const heading = headingOf(seed);
        const [first, second] = [heading, heading.negate()].map((way) =>
          charge(space, spec, Vec3.ZERO, way, 6 + runUpM),
        );
        for (let tick = 1; tick < 10; tick++) {
          space.advanceTo(tick);
          expect(second.body.position.vsub(first.body.position).dot(heading)).toBeGreaterThan(0);
        }
      }),
      { numRuns: 30 },
    );
  });

  test("never leaves the bound", () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const space = new Space(setupFor());
        const { radiusM } = space.bound;
        const craft = charge(space, spec, headingOf(seed).scale(radiusM), headingOf(seed), 20);
        let furthestM = 0;
        for (let tick = 1; tick < 120; tick++) {
          space.advanceTo(tick);
          furthestM = Math.max(furthestM, craft.body.position.length());
        }
        expect(furthestM).toBeLessThan(radiusM);
      }),
      { numRuns: 30 },
    );
  });
});

test("a spinning arm strikes a ship that lies still, and sweeps it away", () => {
  const arm = obstacle({ at: [60, 0, 0], sizeM: [100, 20, 6], spinRadPerS: 0.3 });
  const match = duel({ apartM: 160, obstacles: [arm] });
  runFor(match, 4);
  const [spared, struck] = match.ships;
  expect([spared.hull, struck.tally.collisions > 0]).toEqual([CORVETTE.hull, true]);
  expect(struck.hull).toBeLessThan(CORVETTE.hull - 40);
  expect(struck.craft.body.velocity.x).toBeLessThan(-20);
});

test("a sliding block stops a laser only while it is in the way", () => {
  const block = obstacle({ sizeM: [20, 20, 20], slide: [40, 0, 0], slideMs: 8000 });
  const match = duel({ apartM: 200, hull: 60_000, obstacles: [block] });
  holdFire(match.ships[0], "upper", FORWARDS, LASER);
  const fates = new Set();
  for (let tick = 0; tick < 240; tick++) {
    match.step();
    if (match.battery.shots.length === 0) continue;
    const inTheWay = Math.abs(40 * Math.sin((2 * Math.PI * match.timeMs) / 8000)) < 10;
    fates.add(`${inTheWay ? "blocked" : "clear"}: ${match.battery.hits.length}`);
  }
  expect(fates).toEqual(new Set(["blocked: 0", "clear: 1"]));
});

test("a bolt meets a moving block where it will be, not where it was", () => {
  const hitsWhenFiredAfter = (seconds) => {
    const block = obstacle({ sizeM: [10, 20, 20], slide: [50, 0, 0], slideMs: 8000 });
    const match = duel({ apartM: 400, obstacles: [block] });
    runFor(match, seconds);
    fireOnce(match, match.ships[0], MACHINE_GUN);
    runFor(match, 2);
    return match.ships[0].turrets.upper.tally.hits;
  };
  // The block crosses the line a second into the fight, and a bolt takes half a second to get there.
  expect([0.5, 1].map(hitsWhenFiredAfter)).toEqual([0, 1]);
});

test("shots, gaps and collisions agree on where a turned box is", () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const random = seededRandom(seed);
      const spec = obstacle({ sizeM: [60, 30, 10], turnRad: pointInBall(random, 3).toArray() });
      const box = new Obstacle(spec);
      const from = headingOf(seed + 1).scale(80);
      const struck = from.scale(1 - box.shareBefore(from, Vec3.ZERO, 0));
      expect(box.gapTo(struck, 0)).toBeLessThan(1e-6);
      expect(box.gapTo(struck.scale(1.01), 0)).toBeGreaterThan(0);

      const space = new Space(setupFor({ obstacles: [spec] }));
      const craft = charge(space, { ...CORVETTE, topSpeedMps: 10 }, Vec3.ZERO, from.unit().negate(), 45);
      for (let tick = 1; tick < 150 && craft.impactMps === 0; tick++) space.advanceTo(tick);
      expect(Math.abs(box.gapTo(craft.body.position, 0) - CORVETTE.radiusM)).toBeLessThan(0.25);
    }),
  );
});

test("a ship flies right through the station's hub", () => {
  const space = new Space(setupFor({ arena: { ...ARENAS[1], rocks: { ...ARENAS[1].rocks, count: 0 } } }));
  const [through, against] = [0, 34].map((y) => charge(space, CORVETTE, new Vec3(0, y, 0), FORWARDS, 120));
  for (let tick = 1; tick < 75; tick++) space.advanceTo(tick);
  expect(through.body.velocity.z).toBeCloseTo(-CORVETTE.topSpeedMps);
  expect(against.body.position.z).toBeGreaterThan(60);
});

test.each(ARENAS)(
  "a seed always gives the same field, inside the bound and clear of the ships: $name",
  (arena) => {
    fc.assert(
      fc.property(seeds, fc.integer({ min: 2, max: 4 }), (seed, ships) => {
        const starts = startingPoses({ ships: Array(ships).fill({}) }).map(({ position }) => position);
        const [field, twin] = [0, 1].map(() => new Field(arena, seed, starts));
        expect(twin.obstacles.map(({ spec }) => spec)).toEqual(field.obstacles.map(({ spec }) => spec));
        for (const start of starts) expect(field.staysClear(start, SPACE_LIMITS.startClearingM)).toBe(true);
        const reaches = field.obstacles
          .map((each) => each.bodyAt(0))
          .map((body) => body.position.length() + body.boundingRadius);
        expect(Math.max(...reaches)).toBeLessThan(arena.radiusM);
      }),
      { numRuns: 20 },
    );
  },
);
