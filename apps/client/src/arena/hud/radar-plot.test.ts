import fc from "fast-check";
import { expect, test } from "vitest";
import { plot } from "./radar-plot.ts";

const blipOf = (x, y, z) => plot({ x, y, z }, { x: 0, footY: 0, y: 0 });
const metres = fc.integer({ min: -2000, max: 2000 });

test("what is ahead is up the disc, and what is to the right is on the right", () => {
  expect(blipOf(0, 0, -100).y).toBeLessThan(0);
  expect(blipOf(0, 0, 100).y).toBeGreaterThan(0);
  expect(blipOf(170, 0, 0)).toEqual({ x: 0.5, footY: 0, y: 0 });
});

test("a stalk rises to what is above, and hangs to what is below", () => {
  const [above, below] = [blipOf(20, 80, -50), blipOf(20, -80, -50)];
  expect(above.footY).toBe(below.footY);
  expect(above.y).toBeLessThan(above.footY);
  expect(below.y).toBeGreaterThan(below.footY);
});

test("nothing leaves the scope, however far away it is", () => {
  fc.assert(
    fc.property(metres, metres, metres, (x, y, z) => {
      const blip = blipOf(x, y, z);
      expect(Math.hypot(blip.x, blip.y)).toBeLessThan(1);
    }),
  );
});
