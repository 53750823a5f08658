import { Vec3 } from "cannon-es";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  asteroidField,
  BOUND_RADIUS_M,
  Craft,
  newPose,
  pointInBall,
  seededRandom,
  SHIP_RADIUS_M,
  Space,
  spawnPose,
  TOP_SPEED_MPS,
} from "./index.ts";

const seeds = fc.nat();
const headingOf = (seed) => pointInBall(seededRandom(seed), 1).unit();
const spaceOf = (seed) => new Space({ seed, ships: 4, closeAfterSeconds: 3600 });

/** At top speed and full thrust, `distanceM` short of `point`. */
function charge(space, point, heading, distanceM) {
  const pose = newPose();
  point.addScaledVector(-distanceM, heading, pose.position);
  heading.scale(TOP_SPEED_MPS, pose.velocity);
  pose.quaternion.setFromVectors(new Vec3(0, 0, -1), heading);
  const craft = new Craft(pose);
  craft.controls.thrust = 1;
  space.add(craft);
  return craft;
}

test("a ship at top speed never passes into an asteroid", () => {
  fc.assert(
    fc.property(seeds, fc.double({ min: 0, max: 10, noNaN: true }), (seed, runUpM) => {
      const space = spaceOf(seed);
      const { position, boundingRadius } = space.asteroids[seed % space.asteroids.length];
      const craft = charge(space, position, headingOf(seed), boundingRadius + SHIP_RADIUS_M + runUpM);
      let hardestMps = 0;
      for (let tick = 0; tick < 30; tick++) {
        space.advanceTo(tick);
        hardestMps = Math.max(hardestMps, craft.impactMps);
        expect(craft.body.position.distanceTo(position)).toBeGreaterThan(boundingRadius);
      }
      expect(hardestMps).toBeCloseTo(TOP_SPEED_MPS, 0);
    }),
  );
});

test("two ships at top speed never pass through each other", () => {
  fc.assert(
    fc.property(seeds, fc.double({ min: 5, max: 30, noNaN: true }), (seed, runUpM) => {
      const space = spaceOf(seed);
      const heading = headingOf(seed);
      const [first, second] = [heading, heading.negate()].map((way) => charge(space, Vec3.ZERO, way, runUpM));
      for (let tick = 0; tick < 20; tick++) {
        space.advanceTo(tick);
        expect(second.body.position.vsub(first.body.position).dot(heading)).toBeGreaterThan(SHIP_RADIUS_M);
      }
    }),
  );
});

test("a ship at top speed never leaves the bound", () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const space = spaceOf(seed);
      const craft = charge(space, headingOf(seed).scale(BOUND_RADIUS_M), headingOf(seed), 20);
      for (let tick = 0; tick < 120; tick++) {
        space.advanceTo(tick);
        expect(craft.body.position.length()).toBeLessThan(BOUND_RADIUS_M);
      }
    }),
  );
});

test("a seed always gives the same field, inside the bound and clear of the ships", () => {
  const shapeOf = (field) =>
    field.map(({ position, boundingRadius }) => [position.toArray(), boundingRadius]);
  fc.assert(
    fc.property(seeds, fc.integer({ min: 2, max: 4 }), (seed, ships) => {
      const field = asteroidField(seed, ships);
      expect(shapeOf(asteroidField(seed, ships))).toEqual(shapeOf(field));
      const spawns = Array.from({ length: ships }, (_, ship) => spawnPose(ship, ships).position);
      for (const { position, boundingRadius } of field) {
        expect(position.length() + boundingRadius).toBeLessThan(BOUND_RADIUS_M);
        expect(Math.min(...spawns.map((spawn) => spawn.distanceTo(position)))).toBeGreaterThan(
          boundingRadius + 20,
        );
      }
    }),
    { numRuns: 20 },
  );
});
