import { expect, test } from "vitest";
import { Gesture } from "./gesture.ts";

test("an unsteady finger still taps", () => {
  const gesture = new Gesture();
  gesture.press(1, { x: 50, y: 50 }, true);
  expect(gesture.move(1, { x: 54, y: 47 })).toBeUndefined();
  gesture.release(1);
  expect(gesture.tap).toEqual({ x: 50, y: 50, touch: true });
});

test("a drag is no tap, even if it ends where it began", () => {
  const gesture = new Gesture();
  gesture.press(1, { x: 50, y: 50 }, false);
  expect(gesture.move(1, { x: 80, y: 50 })).toEqual({
    from: { x: 50, y: 50 },
    to: { x: 80, y: 50 },
    factor: 1,
  });
  gesture.move(1, { x: 50, y: 50 });
  gesture.release(1);
  expect(gesture.tap).toBeUndefined();
});

test("two fingers zoom about their middle, and the one that stays goes on dragging", () => {
  const gesture = new Gesture();
  gesture.press(1, { x: 0, y: 0 }, true);
  gesture.press(2, { x: 100, y: 0 }, true);
  expect(gesture.tap).toBeUndefined();
  expect(gesture.move(2, { x: 200, y: 0 })).toEqual({
    from: { x: 50, y: 0 },
    to: { x: 100, y: 0 },
    factor: 2,
  });
  gesture.release(2);
  expect(gesture.move(1, { x: 2, y: 0 })).toEqual({ from: { x: 0, y: 0 }, to: { x: 2, y: 0 }, factor: 1 });
});
