import { standardCatalogue } from "@wardroom/games/arena";
import { Gun } from "@wardroom/physics";
import { expect, test } from "vitest";
import { adviceFor, reloadedShare } from "./readiness.ts";

const { weapons } = standardCatalogue();
const POWER = 100;

function triggerOf(kind) {
  const gun = new Gun(weapons, [weapons.findIndex((weapon) => weapon.kind === kind)]);
  const [slot] = gun.slots;
  const trigger = { gun, slot, supplies: { power: POWER }, inArc: true, sighted: undefined };
  return Object.assign(trigger, {
    pull: () => gun.step(slot, POWER, trigger.sighted),
    advice: () => adviceFor(trigger, false)?.text,
  });
}

test.each([
  ["Out of arc", "bolt", (trigger) => (trigger.inArc = false)],
  ["No ammunition", "bolt", (trigger) => (trigger.slot.ammo = 0)],
  ["No power", "beam", (trigger) => (trigger.supplies.power = 0)],
  ["Overheated", "beam", (trigger) => (trigger.gun.overheated = true)],
])("a gunner is told “%s”", (text, kind, hinder) => {
  const trigger = triggerOf(kind);
  expect(adviceFor(trigger, false)).toBeUndefined();
  hinder(trigger);
  expect(adviceFor(trigger, false)).toEqual({ text, blocks: true });
});

test("the edge of the arc is named, unless something stops the gun", () => {
  const trigger = triggerOf("bolt");
  expect(adviceFor(trigger, true)).toEqual({ text: "Edge of arc", blocks: false });
  trigger.slot.ammo = 0;
  expect(adviceFor(trigger, true).text).toBe("No ammunition");
});

test("the gaps between a machine gun's rounds are not called reloading", () => {
  const trigger = triggerOf("bolt");
  expect(trigger.pull()).toBe(true);
  expect([trigger.advice(), reloadedShare(trigger.slot)]).toEqual([undefined, 1]);
});

test("a missile's gunner is talked through the lock and the reload", () => {
  const trigger = triggerOf("missile");
  expect(trigger.advice()).toBe("Nothing to lock on");
  trigger.sighted = 1;
  expect(trigger.advice()).toBe("Hold to lock");
  while (!trigger.pull()) expect(trigger.advice()).toBe("Locking");
  expect([trigger.advice(), reloadedShare(trigger.slot)]).toEqual(["Reloading", 0]);
  while (reloadedShare(trigger.slot) < 1) trigger.gun.step();
  expect(trigger.advice()).toBe("Hold to lock");
});
