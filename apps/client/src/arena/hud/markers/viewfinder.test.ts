import fc from "fast-check";
import { PerspectiveCamera, Vector3 } from "three";
import { expect, test } from "vitest";
import { Viewfinder } from "./viewfinder.ts";

function view(width = 1280, height = 720) {
  const camera = new PerspectiveCamera(62, width / height);
  camera.position.set(5, -8, 30);
  camera.rotation.set(0.4, 1.1, -0.3);
  camera.updateMatrixWorld();
  const viewfinder = new Viewfinder(camera);
  viewfinder.fit(width, height);
  return { camera, viewfinder, at: (x, y, z) => camera.localToWorld(new Vector3(x, y, z)) };
}

test("a mark stands where the renderer draws its point", () => {
  const { camera, viewfinder, at } = view();
  const drawn = at(30, 12, -90).project(camera);
  const spot = viewfinder.spotOf(at(30, 12, -90));
  expect(spot.onScreen).toBe(true);
  expect(spot.x).toBeCloseTo(640 * drawn.x);
  expect(spot.y).toBeCloseTo(-360 * drawn.y);
});

test("what is behind is shown on the side to turn to, not mirrored", () => {
  const { viewfinder, at } = view();
  const { x, y, onScreen } = viewfinder.spotOf(at(10, 5, 90));
  expect([onScreen, Math.sign(x), Math.sign(y)]).toEqual([false, 1, -1]);
});

test("a direction is marked in the same place wherever the camera is", () => {
  const { camera, viewfinder } = view();
  const { x, y } = viewfinder.towards(camera.getWorldDirection(new Vector3()));
  expect(Math.hypot(x, y)).toBeCloseTo(0);
});

test.each([
  [1280, 720],
  [390, 844],
  [844, 390],
])("every mark stays on a screen of %i×%i", (width, height) => {
  const { viewfinder, at } = view(width, height);
  const metres = fc.integer({ min: -900, max: 900 });
  fc.assert(
    fc.property(metres, metres, metres, (...place) => {
      const { x, y } = viewfinder.spotOf(at(...place));
      expect(Math.abs(x)).toBeLessThan(width / 2);
      expect(Math.abs(y)).toBeLessThan(height / 2);
    }),
  );
});
