import { expect, test } from "vitest";
import { Held } from "./held.ts";

test("push to talk is told at once, and lasts until its last key is up or everything is released", () => {
  const held = new Held();
  const told = [];
  held.onChange.add(() => told.push(held.isDown("talk")));
  held.press("KeyV", "talk");
  held.press("Pad0:4", "talk");
  held.release("KeyV");
  held.releaseAll();
  expect(told).toEqual([true, true, true, false]);
});
