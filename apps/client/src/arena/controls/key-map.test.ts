import fc from "fast-check";
import { expect, test } from "vitest";
import { preferences } from "../preferences.ts";
import { ALL_ACTIONS } from "./actions.ts";
import { INPUTS_PER_ACTION, rebound, rivalsFor } from "./bindings.ts";
import { keyMapShape, PRESETS } from "./key-map.ts";
import { actionOfStroke, keyLabel, keyOf } from "./keys.ts";
import { usualMapOf } from "./pad-map.ts";
import { SWITCHES } from "./switches.ts";

const { keys } = PRESETS.classic;

function clashes(bindings) {
  return ALL_ACTIONS.filter((action) =>
    bindings[action].some((input) => rivalsFor(bindings, action, input)[0]),
  );
}

test.each(Object.entries(PRESETS))("the %s preset gives every action a key of its own", (_, { keys }) => {
  expect(clashes(keys)).toEqual([]);
  expect(ALL_ACTIONS.filter((action) => keys[action].length === 0)).toEqual([]);
});

test.each(["standard", ""])("a device with the mapping %j has no button that does two things", (mapping) => {
  expect(clashes(usualMapOf({ mapping, axes: [] }).buttons)).toEqual([]);
});

test.each([
  [{ key: "B", code: "KeyB", shiftKey: true }, "pilot", "brighter"],
  [{ key: "b", code: "KeyB" }, "pilot", "dimmer"],
  [{ key: "F3", code: "F3" }, "spectator", "stars"],
  [{ key: "F9", code: "F9" }, "gunner", "music"],
  [{ key: "ArrowLeft", code: "ArrowLeft" }, "gunner", "aimLeft"],
  [{ key: "ArrowLeft", code: "ArrowLeft" }, "spectator", "previousShip"],
  [{ key: " ", code: "Space" }, "pilot", undefined],
  // French, Russian and Dvorak keyboards.
  [{ key: "a", code: "KeyQ" }, "pilot", "allStop"],
  [{ key: "é", code: "Digit2" }, "gunner", "weapon2"],
  [{ key: "я", code: "KeyZ" }, "pilot", "assist"],
  [{ key: "И", code: "KeyB", shiftKey: true }, "pilot", "brighter"],
  [{ key: ";", code: "KeyZ" }, "pilot", undefined],
])("%j by a %s is %s", (stroke, post, action) => {
  expect(actionOfStroke(keys, stroke, post)).toBe(action);
});

test("a key is caught as a capital with Shift, and not with Caps Lock", () => {
  expect([true, false].map((shiftKey) => keyLabel(keyOf({ key: "K", shiftKey })))).toEqual(["Shift K", "K"]);
});

test("a key is taken from the actions that share a post with its new one, and from no others", () => {
  const changed = rebound(keys, "faster", 0, "ArrowUp");
  expect(changed).toEqual({ ...keys, faster: ["ArrowUp", "="], noseDown: [] });
  expect(rivalsFor(keys, "music", "s")).toEqual(["steady", "moveBack"]);
  expect(rebound(keys, "faster", 0).faster).toEqual(["="]);
});

test("any series of changes leaves no clash, and is read back from storage as it was", () => {
  const key = fc.constantFrom("a", "s", "ArrowUp", "Mouse0", "k", undefined);
  const change = fc.tuple(fc.constantFrom(...ALL_ACTIONS), fc.nat(INPUTS_PER_ACTION - 1), key);
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      const changed = changes.reduce((bindings, each) => rebound(bindings, ...each), keys);
      expect(clashes(changed)).toEqual([]);
      expect(keyMapShape.parse(JSON.parse(JSON.stringify({ keys: changed }))).keys).toEqual(changed);
    }),
  );
});

test("a damaged setting falls back by itself, but not to a key that has been given away", () => {
  const stored = {
    preset: "wasd",
    pointerSpeed: -4,
    keys: { assist: ["w"], faster: 7, slower: [{}], warp: [] },
  };
  expect(keyMapShape.parse(stored)).toMatchObject({
    pointerSpeed: 1,
    keys: { ...PRESETS.wasd.keys, assist: ["w"], faster: [] },
  });
  expect(keyMapShape.parse({ preset: 3, keys: "?" })).toEqual(keyMapShape.parse({}));
});

test("the HUD brightens and dims in steps, and never goes out", () => {
  expect([SWITCHES.brighter(), SWITCHES.brighter(), SWITCHES.dimmer()]).toEqual([
    "HUD 100%",
    "HUD 100%",
    "HUD 90%",
  ]);
  for (let press = 0; press < 20; press++) SWITCHES.dimmer();
  expect(preferences.value.hudBrightness).toBe(0.2);
});
