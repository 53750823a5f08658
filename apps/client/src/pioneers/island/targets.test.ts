import { geometryOf } from "@wardroom/games/pioneers";
import { expect, test } from "vitest";
import { ARROWS } from "../../table/board-keys.ts";
import { nearestTarget, placeOf, targetToward } from "./targets.ts";

const geometry = geometryOf([
  { q: 0, r: 0 },
  { q: 1, r: 0 },
  { q: 0, r: 1 },
]);
const [west] = geometry.hexes;
const spot = (id) => ({ kind: "spot", id, label: "Settlement", seat: 0 });
const hex = (id) => ({ kind: "hex", id, label: "The robber", seat: 0 });

test("every corner and edge is picked at its own place, at any zoom", () => {
  const targets = geometry.spots.map((_, id) => spot(id));
  for (const zoom of [0.1, 2])
    for (const target of targets)
      expect(nearestTarget(geometry, targets, placeOf(geometry, target), zoom, "touch")).toBe(target);
});

test("a finger reaches further than a mouse, and further still on a small map", () => {
  const north = spot(west.corners[0]);
  const reaches = (units, zoom, pointer) =>
    nearestTarget(geometry, [north], { x: 0, y: -100 - units }, zoom, pointer) === north;
  expect([reaches(30, 1, "mouse"), reaches(55, 1, "mouse")]).toEqual([true, false]);
  expect([reaches(55, 1, "touch"), reaches(100, 1, "touch")]).toEqual([true, false]);
  expect(reaches(100, 0.3, "touch")).toBe(true);
});

test("a hex is picked from anywhere in it, and not from its neighbour or the open sea", () => {
  const picked = (x, y) => nearestTarget(geometry, [hex(1)], { x, y }, 0.3, "touch")?.id;
  expect([picked(90, 0), picked(173, -98)]).toEqual([1, 1]);
  expect([picked(83, 0), picked(400, 0)]).toEqual([undefined, undefined]);
});

test("the arrow keys lead from any corner to every other, and not off the island", () => {
  const targets = geometry.corners.map(spot);
  const reached = new Set([0]);
  for (const from of reached)
    for (const arrow of Object.values(ARROWS))
      reached.add(targetToward(geometry, targets, from, arrow) ?? from);
  expect(reached.size).toBe(targets.length);
  expect(targetToward(geometry, targets, west.corners[0], ARROWS.ArrowUp)).toBeUndefined();
  expect(targetToward(geometry, targets, west.corners[1], ARROWS.ArrowDown)).toBe(west.corners[2]);
});
