import { inArc, newPose } from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import fc from "fast-check";
import { Vector3 } from "three";
import { expect, test } from "vitest";
import { Held } from "./held.ts";
import { PRESETS } from "./key-map.ts";
import { actionOfStroke } from "./keys.ts";
import { Sight } from "./sight.ts";
import { Stick } from "./stick.ts";

function holding(keys, preset = "classic") {
  const held = new Held();
  for (const key of keys) held.press(key, actionOfStroke(PRESETS[preset].keys, { key, code: "" }, "pilot"));
  return held;
}

test.each([
  ["classic", "ArrowUp", "pushes the nose down", { pitch: -1 }],
  ["classic", "ArrowDown", "pulls the nose up", { pitch: 1 }],
  ["classic", "ArrowLeft", "rolls left", { roll: 1 }],
  ["classic", "ArrowRight", "rolls right", { roll: -1 }],
  ["classic", "<", "yaws left", { yaw: 1 }],
  ["classic", ">", "yaws right", { yaw: -1 }],
  ["classic", "+", "speeds up", { thrust: 1 }],
  ["classic", "-", "slows down", { thrust: -1 }],
  ["classic", "A", "is all stop", { allStop: true }],
  ["wasd", "w", "speeds up", { thrust: 1 }],
  ["wasd", "a", "rolls left", { roll: 1, allStop: false }],
  ["wasd", "e", "yaws right", { yaw: -1 }],
])("in the %s keys, %s %s", (preset, key, _, controls) => {
  expect(new Stick().read(holding([key], preset), 16)).toMatchObject(controls);
});

test("all stop lasts until the pilot flies again", () => {
  const stick = new Stick();
  const stopped = [["a"], [], ["+"]].map((keys) => stick.read(holding(keys), 16).allStop);
  expect(stopped).toEqual([true, true, false]);
});

test("the mouse pushes a stick that springs back, and a nudge of it does not end all stop", () => {
  const [stick, held] = [new Stick(), holding(["a"])];
  stick.read(held, 16);
  held.releaseAll();
  Object.assign(held.look, { rightRad: 0.1, downRad: -0.05 });
  expect(stick.read(held, 16)).toMatchObject({ yaw: -0.5, pitch: 0.25, allStop: true });
  held.forgetLook();
  expect(Math.abs(stick.read(held, 1000).yaw)).toBe(0);
});

test("an action lasts while any of its keys is down, and a quick tap is not lost", () => {
  const held = holding(["+", "="]);
  held.release("+");
  held.forgetTaps();
  expect(held.has("faster")).toBe(true);
  held.release("=");
  held.press("z", "slower");
  held.release("z");
  expect([held.has("faster"), held.has("slower")]).toEqual([false, true]);
});

test("releasing everything centres the sticks too, and a late key-up does not spoil the next press", () => {
  const held = holding(["+"]);
  held.pads.roll = 1;
  held.lean("pitch", 1);
  held.releaseAll();
  expect(["thrust", "roll", "pitch"].map((axis) => held.axis(axis))).toEqual([0, 0, 0]);
  held.release("+");
  held.press("+", "faster");
  held.forgetTaps();
  expect(held.has("faster")).toBe(true);
});

const specWith = (arc) => ({ arcs: { upper: arc, lower: arc } });
const HALF_THE_SKY = specWith({ leanRad: 0, spreadRad: 1.8 });
const lookOf = ({ orientation }) => new Vector3(0, 0, -1).applyQuaternion(orientation);

function lookAfterHullTurns(steady) {
  const [sight, ship] = [new Sight(), newPose()];
  const look = () => {
    sight.update(ship, HALF_THE_SKY, "upper", 0, 0);
    return lookOf(sight).round().addScalar(0).toArray();
  };
  look();
  sight.steady = steady;
  ship.quaternion.setFromAxisAngle(new Vec3(0, 1, 0), Math.PI / 2);
  const turned = look();
  sight.steady = false;
  return [turned, look()];
}

test("a gunner's view turns with the hull, or holds steady and does not jump when released", () => {
  expect(lookAfterHullTurns(false)).toEqual(Array(2).fill([-1, 0, 0]));
  expect(lookAfterHullTurns(true)).toEqual(Array(2).fill([0, 0, -1]));
});

test("the sight goes as far as the arc's edge, says so there, and comes straight back", () => {
  const [sight, ship] = [new Sight(), newPose()];
  sight.update(ship, HALF_THE_SKY, "upper", 0, -1);
  expect([sight.atLimit, Math.acos(lookOf(sight).y)]).toEqual([true, expect.closeTo(1.78, 3)]);
  sight.update(ship, HALF_THE_SKY, "upper", 0, 0.1);
  expect([sight.atLimit, Math.acos(lookOf(sight).y)]).toEqual([false, expect.closeTo(1.68, 3)]);
});

test("however the gunner aims and the ship turns, the sight stays in the turret's arc", () => {
  const within = (min, max) => fc.double({ min, max, noNaN: true });
  const arcs = fc.record({ leanRad: within(-Math.PI / 2, Math.PI / 2), spreadRad: within(0.5, 2.4) });
  const rad = within(-Math.PI, Math.PI);
  const moves = fc.array(
    fc.record({ left: rad, up: rad, hull: fc.tuple(rad, rad, rad), steady: fc.boolean() }),
  );
  fc.assert(
    fc.property(arcs, fc.constantFrom("upper", "lower"), moves, (arc, mount, moves) => {
      const [sight, ship, spec] = [new Sight(), newPose(), specWith(arc)];
      for (const { left, up, hull, steady } of moves) {
        ship.quaternion.setFromEuler(...hull);
        sight.steady = steady;
        sight.update(ship, spec, mount, left, up);
        expect(inArc(ship, spec, mount, new Vec3(...lookOf(sight)))).toBe(true);
      }
    }),
  );
});
