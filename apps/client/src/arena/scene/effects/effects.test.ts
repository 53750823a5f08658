import { standardCatalogue } from "@wardroom/games/arena";
import { Vector3 } from "three";
import { expect, test } from "vitest";
import { Lighting } from "../lighting.ts";
import { BUDGETS } from "../quality.ts";
import { WeaponExhibit } from "../showroom/weapon-exhibit.ts";
import { BURSTS } from "./bursts.ts";
import { Effects } from "./effects.ts";

const { ships, weapons } = standardCatalogue();
const HERE = new Vector3();

function drawnBy(effects) {
  return effects.streaks.laid + effects.flares.laid + effects.missiles.count + effects.debris.count;
}

function frame(effects, elapsedMs) {
  effects.wipe();
  effects.finish(elapsedMs);
  return drawnBy(effects);
}

test("a burst is seen once however slow the frame, and then leaves nothing behind", () => {
  const effects = new Effects(new Lighting());
  effects.sparks.emit(BURSTS.wreck, HERE, HERE);
  effects.debris.scatter(5, 1, HERE, HERE);
  expect(frame(effects, 10_000)).toBe(5 + BURSTS.wreck.reduce((sum, { count }) => sum + count, 0));
  expect(frame(effects, 16)).toBe(0);
});

test("low quality draws fewer particles, and a flood of them stays within the buffers", () => {
  const drawn = [BUDGETS.high, BUDGETS.low].map((budget) => {
    const effects = new Effects(Object.assign(new Lighting(), { budget }));
    effects.sparks.emit(BURSTS.wreck, HERE, HERE);
    return frame(effects, 16);
  });
  expect(drawn[1]).toBeLessThan(drawn[0] / 2);

  const effects = new Effects(new Lighting());
  for (let wreck = 0; wreck < 50; wreck++) effects.sparks.emit(BURSTS.wreck, HERE, HERE);
  frame(effects, 16);
  for (let flare = 0; flare < 5000; flare++) effects.flares.lay(HERE, 1, BURSTS.wreck[0].colour, 1);
  for (const { laid, geometry } of [effects.flares, effects.streaks]) {
    const buffer = Object.values(geometry.attributes).find(({ data }) => data).data;
    expect(laid).toBeGreaterThan(0);
    expect(laid).toBeLessThanOrEqual(buffer.count);
  }
});

test.for(weapons)("a preview's $name is drawn on its way, and reaches the target", (weapon) => {
  const exhibit = new WeaponExhibit({ ship: ships[0], colour: "#ff7a5c" }, weapon, new Lighting());
  const effects = exhibit.children.find((child) => child instanceof Effects);
  const struck = [];
  const onEnd = ({ target }) => struck.push(target);
  exhibit.gunfire.listeners.add({ onEnd, onBeam: (_, beam) => onEnd(beam) });
  exhibit.update(0, 0);
  const idle = effects.streaks.laid;
  let [streaks, missiles] = [0, 0];
  for (let frames = 0; frames < 300; frames++) {
    exhibit.update(0, 16);
    missiles = Math.max(missiles, effects.missiles.count);
    if (struck.length === 0 || weapon.kind === "beam") streaks = Math.max(streaks, effects.streaks.laid);
    expect(effects.streaks.numbers.every(Number.isFinite)).toBe(true);
  }
  expect(streaks).toBeGreaterThan(idle);
  expect(missiles).toBe(weapon.kind === "missile" ? 2 : 0);
  expect(new Set(struck)).toEqual(new Set([1]));
});
