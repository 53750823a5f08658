import { copyControls, Craft, HANDS_OFF, newPose, Space, TICK_HZ } from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CORVETTE, GUNSHIP, INTERCEPTOR, setupFor } from "../support/duel.ts";

/** A craft at the centre of an arena with no obstacles. */
function emptySpace(spec = CORVETTE) {
  const space = new Space(setupFor());
  const craft = new Craft(spec, newPose());
  space.add(craft);
  function fly(seconds, controls = {}) {
    copyControls({ ...HANDS_OFF, ...controls }, craft.controls);
    for (let tick = 0; tick < seconds * TICK_HZ; tick++) space.advanceTo(tick);
  }
  return { body: craft.body, fly };
}

test("speed and spin last", () => {
  const { body, fly } = emptySpace();
  body.velocity.set(0.01, 0, -5);
  body.angularVelocity.set(0, 0.02, 0.5);
  fly(60, { assist: false });
  expect(body.velocity.toArray()).toEqual([0.01, 0, -5]);
  expect(body.angularVelocity.distanceTo(new Vec3(0, 0.02, 0.5))).toBeLessThan(1e-9);
});

test("the engine pushes along the nose, and turning does not change the course", () => {
  const { body, fly } = emptySpace();
  fly(1, { thrust: 1 });
  const course = body.velocity.clone();
  expect(course.distanceTo(new Vec3(0, 0, -32))).toBeLessThan(1e-6);
  fly(2, { yaw: 1, pitch: 0.5 });
  expect(body.velocity).toEqual(course);
});

test.each([
  ["pitch", "nose", [0, 0, -1], "y", 1],
  ["yaw", "nose", [0, 0, -1], "x", -1],
  ["roll", "top", [0, 1, 0], "x", -1],
])("%s above zero moves the %s the way that the controls say", (axis, _, part, coordinate, sign) => {
  const { body, fly } = emptySpace();
  fly(0.5, { [axis]: 1 });
  expect(sign * body.quaternion.vmult(new Vec3(...part))[coordinate]).toBeGreaterThan(0.2);
});

test("the assist cancels spin with the thrusters, and leaves speed alone", () => {
  const { body, fly } = emptySpace();
  body.velocity.set(3, 0, 0);
  fly(1, { roll: 1, pitch: -1 });
  fly(0.1);
  expect(body.angularVelocity.length()).toBeGreaterThan(1);
  fly(1);
  expect(body.angularVelocity.length()).toBeLessThan(1e-6);
  expect(body.velocity.x).toBe(3);
});

test("all stop brakes speed and spin, even with the assist off", () => {
  const { body, fly } = emptySpace();
  fly(3, { thrust: 1, roll: 1, yaw: 0.3, assist: false });
  fly(5, { allStop: true, assist: false, thrust: 1, roll: 1 });
  expect(body.velocity.length() + body.angularVelocity.length()).toBeLessThan(1e-6);
});

test("slowing down stops the ship and never reverses it", () => {
  const { body, fly } = emptySpace();
  fly(1, { thrust: 1 });
  fly(5, { thrust: -1 });
  expect(body.velocity.length()).toBeLessThan(1e-6);
});

test("no controls, however wild, fly faster than honest ones", () => {
  const wild = fc.double();
  const controls = fc.record({ thrust: wild, pitch: wild, yaw: wild, roll: wild, assist: fc.boolean() });
  fc.assert(
    fc.property(fc.array(controls, { minLength: 1, maxLength: 5 }), (sequence) => {
      const { body, fly } = emptySpace();
      for (const each of sequence) fly(1, each);
      expect(body.velocity.length()).toBeLessThan(
        Math.min(32 * sequence.length, CORVETTE.topSpeedMps) + 1e-6,
      );
      expect(body.angularVelocity.length()).toBeLessThan(4);
    }),
  );
});

test.each([
  ["gains speed", 1, { thrust: 1 }, ({ velocity }) => velocity.length()],
  ["flies", 4, { thrust: 1 }, ({ velocity }) => velocity.length()],
  ["starts a turn", 0.1, { yaw: 1 }, ({ angularVelocity }) => angularVelocity.length()],
  ["turns", 2, { pitch: 1 }, ({ angularVelocity }) => angularVelocity.length()],
])(
  "the interceptor %s a third faster than the corvette, and that than the gunship",
  (_, seconds, controls, read) => {
    const [first, second, third] = [INTERCEPTOR, CORVETTE, GUNSHIP].map((spec) => {
      const { body, fly } = emptySpace(spec);
      fly(seconds, controls);
      return read(body);
    });
    expect(Math.min(first / second, second / third)).toBeGreaterThan(4 / 3);
  },
);
