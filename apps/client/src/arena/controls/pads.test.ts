import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { ALL_AXES } from "./actions.ts";
import { actionFor } from "./bindings.ts";
import { pushedAxis, rangesAtRest, settled, widened } from "./calibration.ts";
import { Held } from "./held.ts";
import { deflectionOf, FULL_RANGE, mapOf, restoredPadMap, usualMapOf } from "./pad-map.ts";
import { Pads } from "./pads.ts";
import { Stick } from "./stick.ts";

function device(axes, mapping = "") {
  const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
  return { id: `${mapping} ${axes.length}`, mapping, axes, buttons };
}

/** Each call of `poll` is a second later, and returns the pilot's controls. */
function plugIn(post, ...plugged) {
  vi.stubGlobal("navigator", { getGamepads: () => plugged });
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
  const held = new Held();
  const pads = new Pads(held, (source, pad, button) =>
    held.press(source, actionFor(mapOf(pad).buttons, button, post)),
  );
  let nowMs = 0;
  function poll(heeded = true) {
    held.forgetTaps();
    pads.poll((nowMs += 1000), heeded);
    return new Stick().read(held, 16);
  }
  return { held, poll, plugged };
}

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["a stick pushed forward puts the nose down", device([0, -1, 0]), { pitch: -1 }],
  ["a stick pushed right rolls right", device([1, 0, 0]), { roll: -1 }],
  ["a stick twisted left yaws left", device([0, 0, -1]), { yaw: 1 }],
  ["a stick that lists ten axes twists on the sixth", device([0, 0, 0, 0, 0, 1, 0, 0, 0, 1.29]), { yaw: -1 }],
  [
    "a gamepad's sticks pitch, roll and yaw",
    device([-1, 1, 1, 0], "standard"),
    { roll: 1, pitch: 1, yaw: -1 },
  ],
])("%s", (_, pad, controls) => {
  expect(plugIn("pilot", null, pad).poll()).toMatchObject(controls);
});

test.each(["", "standard"])(
  "with the mapping %j, button 1 fires until it is let go or unplugged",
  (mapping) => {
    const pad = device([1, 0, 1, 0], mapping);
    const { held, poll, plugged } = plugIn("gunner", pad);
    const firing = [true, false, true].map((pressed) => {
      pad.buttons[0].pressed = pressed;
      poll();
      return held.has("fire");
    });
    expect([firing, held.axis("traverse")]).toEqual([[true, false, true], 1]);
    plugged[0] = null;
    poll();
    expect([held.has("fire"), held.axis("traverse")]).toEqual([false, 0]);
  },
);

test("a device is not heeded without the focus, and a button held since then does not count", () => {
  const pad = device([1, 0, 0]);
  const { held, poll } = plugIn("gunner", pad);
  pad.buttons[0].pressed = true;
  poll(false);
  expect([held.has("fire"), held.axis("traverse")]).toEqual([false, 0]);
  poll();
  expect([held.has("fire"), held.axis("traverse")]).toEqual([false, 1]);
});

test("a browser without gamepads is no obstacle", () => {
  const { poll } = plugIn("pilot");
  vi.stubGlobal("navigator", {});
  expect(poll()).toMatchObject({ pitch: 0 });
});

test.each([
  [0.2, 0],
  [0.29, 0],
  [0.56, 0.5],
  [0.8, 1],
  [1, 1],
  [-0.6, -1],
])("from a centre of 0.2, a reading of %d is a deflection of %d", (reading, deflection) => {
  const map = (inverted) => ({
    axes: { roll: { index: 0, inverted, deadZone: 0.2 } },
    ranges: [{ min: -0.6, centre: 0.2, max: 0.8 }],
  });
  expect(deflectionOf(device([reading]), map(false), "roll")).toBeCloseTo(deflection);
  expect(deflectionOf(device([reading]), map(true), "roll")).toBeCloseTo(-deflection);
});

test("calibration finds a stick's centre and ends, centres a lever, and leaves an unmoved axis alone", () => {
  const sweep = [
    [-0.7, 1, 0.02, 3.3],
    [0.9, 0, 0, 3.3],
  ];
  const old = { min: -0.5, centre: 0, max: 0.5 };
  expect(settled(sweep.reduce(widened, rangesAtRest([0.1, -1, 0, 3.3])), [old, old, old])).toEqual([
    { min: -0.7, centre: 0.1, max: 0.9 },
    FULL_RANGE,
    old,
    FULL_RANGE,
  ]);
});

test("an axis is detected by a clear push from where it rested, with its direction", () => {
  const rest = [0, 0, -1];
  expect(pushedAxis(rest, [0.2, -0.3, -1])).toBeUndefined();
  expect(pushedAxis(rest, [0.6, -0.9, -1])).toEqual({ index: 1, inverted: false });
  expect(pushedAxis(rest, [0, 0, 0])).toEqual({ index: 2, inverted: true });
});

test("damaged parts of a stored map fall back, and the sound ones stay", () => {
  const usual = usualMapOf(device([0, 0, 0]));
  const yaw = { index: 4, inverted: true, deadZone: 0.3 };
  const stored = {
    axes: { yaw, roll: { ...yaw, deadZone: 1 } },
    ranges: [{ min: 0, centre: 0, max: 0 }],
    buttons: { fire: [9], mark: ["x"] },
  };
  expect(restoredPadMap(stored, usual)).toEqual({
    axes: { ...usual.axes, yaw },
    ranges: [FULL_RANGE],
    buttons: { ...usual.buttons, fire: [9] },
  });
});

test("whatever was stored and whatever a device reads, a deflection is between -1 and 1", () => {
  const junk = fc.jsonValue({ maxDepth: 2 });
  const stored = fc.oneof(junk, fc.record({ axes: junk, ranges: junk, buttons: junk }));
  fc.assert(
    fc.property(stored, fc.array(fc.double()), (stored, axes) => {
      const pad = device(axes);
      const map = restoredPadMap(stored, usualMapOf(pad));
      for (const axis of ALL_AXES) expect(Math.abs(deflectionOf(pad, map, axis))).toBeLessThanOrEqual(1);
    }),
  );
});
