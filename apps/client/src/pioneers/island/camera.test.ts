import fc from "fast-check";
import { expect, test } from "vitest";
import { Framing } from "./camera.ts";

const BOUNDS = { left: -400, top: -500, right: 800, bottom: 300 };
const PHONE = new Framing(BOUNDS, { width: 390, height: 380 });
const near = ({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

test("the fitted island is centred, whole, and as large as the view allows", () => {
  const length = fc.integer({ min: 100, max: 3000 });
  fc.assert(
    fc.property(length, length, (width, height) => {
      const framing = new Framing(BOUNDS, { width, height });
      const topLeft = framing.toScreen(framing.fitted, { x: BOUNDS.left, y: BOUNDS.top });
      const bottomRight = framing.toScreen(framing.fitted, { x: BOUNDS.right, y: BOUNDS.bottom });
      expect(bottomRight).toEqual(near({ x: width - topLeft.x, y: height - topLeft.y }));
      expect(Math.min(topLeft.x, topLeft.y)).toBeCloseTo(3);
    }),
  );
});

test("a view with no size yet still has a camera", () => {
  const { fitted } = new Framing(BOUNDS, { width: 0, height: 0 });
  expect(fitted.zoom).toBeGreaterThan(0);
});

test("a pinch keeps the same land under the fingers", () => {
  const [from, to] = [
    { x: 150, y: 200 },
    { x: 170, y: 180 },
  ];
  const camera = PHONE.moved(PHONE.fitted, from, to, 2);
  expect(camera.zoom).toBeCloseTo(2 * PHONE.fitted.zoom);
  expect(PHONE.toMap(camera, to)).toEqual(near(PHONE.toMap(PHONE.fitted, from)));
});

test("no drags or zooms lose the island", () => {
  const point = fc.record({
    x: fc.integer({ min: -2000, max: 2000 }),
    y: fc.integer({ min: -2000, max: 2000 }),
  });
  const movements = fc.array(fc.tuple(point, point, fc.constantFrom(0.01, 0.5, 1, 2, 100)));
  fc.assert(
    fc.property(movements, (list) => {
      const { x, y, zoom } = list.reduce(
        (camera, movement) => PHONE.moved(camera, ...movement),
        PHONE.fitted,
      );
      expect(x >= BOUNDS.left && x <= BOUNDS.right && y >= BOUNDS.top && y <= BOUNDS.bottom).toBe(true);
      expect(zoom >= PHONE.fitted.zoom && zoom <= PHONE.closestZoom).toBe(true);
    }),
  );
});
