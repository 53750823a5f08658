import { newPose } from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import { Vector3 } from "three";
import { expect, test } from "vitest";
import { Held } from "./held.ts";
import { actionOf } from "./keys.ts";
import { Sight } from "./sight.ts";
import { Stick } from "./stick.ts";

function holding(...keys) {
  const held = new Held();
  for (const key of keys) held.press(key, actionOf(key));
  return held;
}

test.each([
  ["ArrowUp", "pushes the nose down", { pitch: -1 }],
  ["ArrowDown", "pulls the nose up", { pitch: 1 }],
  ["ArrowLeft", "rolls left", { roll: 1 }],
  ["ArrowRight", "rolls right", { roll: -1 }],
  ["<", "yaws left", { yaw: 1 }],
  [">", "yaws right", { yaw: -1 }],
  ["+", "speeds up", { thrust: 1 }],
  ["-", "slows down", { thrust: -1 }],
  ["A", "is all stop", { allStop: true }],
])("%s %s", (key, _, controls) => {
  expect(new Stick().read(holding(key))).toMatchObject(controls);
});

test("all stop lasts until the pilot flies again", () => {
  const stick = new Stick();
  expect([holding("a"), holding(), holding("+")].map((held) => stick.read(held).allStop)).toEqual([
    true,
    true,
    false,
  ]);
});

function lookAfterHullTurns(steady) {
  const [sight, ship] = [new Sight(), newPose()];
  sight.update(ship, "upper", 0, 0);
  sight.steady = steady;
  ship.quaternion.setFromAxisAngle(new Vec3(0, 1, 0), Math.PI / 2);
  sight.update(ship, "upper", 0, 0);
  const look = () => new Vector3(0, 0, -1).applyQuaternion(sight.orientation).round().addScalar(0).toArray();
  const turned = look();
  sight.steady = false;
  sight.update(ship, "upper", 0, 0);
  return [turned, look()];
}

test("a gunner's view turns with the hull, or holds steady and does not jump when released", () => {
  expect(lookAfterHullTurns(false)).toEqual(Array(2).fill([-1, 0, 0]));
  expect(lookAfterHullTurns(true)).toEqual(Array(2).fill([0, 0, -1]));
});
