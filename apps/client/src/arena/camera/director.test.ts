import { newPose } from "@wardroom/physics";
import { expect, test } from "vitest";
import { Director, SHORTEST_SHOT_MS } from "./director.ts";

function fleetAt(...places) {
  const poses = places.map(newPose);
  places.forEach((x, ship) => (poses[ship].position.x = x));
  const ships = places.map(() => ({ hull: 100 }));
  return { ships, director: new Director(poses, ships) };
}

test("with no shots fired, the camera goes to the closest pair", () => {
  const { director } = fleetAt(-400, 0, 300, 360);
  expect([director.choose(0, 16), director.rivalOf(2)]).toEqual([2, 3]);
});

test("the camera cuts to an attacker, but only after a shot has lasted", () => {
  const { director } = fleetAt(0, 300, 600, 900);
  director.noteHit(3, 1);
  expect([director.choose(0, 16), director.rivalOf(3)]).toEqual([3, 1]);
  for (let hit = 0; hit < 50; hit++) director.noteHit(0, 2);
  expect(director.choose(3, SHORTEST_SHOT_MS - 1)).toBe(3);
  expect(director.choose(3, 1)).toBe(0);
});

test("a wreck is neither watched nor watched against", () => {
  const { director, ships } = fleetAt(0, 10, 500);
  director.noteHit(1, 0);
  ships[1].hull = 0;
  expect([director.choose(0, 16), director.rivalOf(0)]).toEqual([0, 2]);
});

test("the camera stays on a rival until another is clearly closer", () => {
  expect(fleetAt(0, 100, -120).director.rivalOf(0, 2)).toBe(2);
  expect(fleetAt(0, 100, -200).director.rivalOf(0, 2)).toBe(1);
});
