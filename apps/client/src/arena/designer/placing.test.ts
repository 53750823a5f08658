import { inspect } from "@wardroom/games/arena";
import { copiesOf } from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import fc from "fast-check";
import { expect, test } from "vitest";
import { gripsOf, moving } from "./grips.ts";
import { freePlace, orbitToggled, placingOf, scaled, turned } from "./placing.ts";
import { ABOVE, armsOf, inSpace, onPaper, VIEWS } from "./projection.ts";

const arenaOf = (...obstacles) => inspect("arenas", "a", { rocks: 0, obstacles });
const bodiesOf = (obstacle) => copiesOf(arenaOf(obstacle).item.obstacles[0]);
const upTo = (limit) => fc.integer({ min: -limit, max: limit });
const triples = (limit) => fc.tuple(upTo(limit), upTo(limit), upTo(limit));
const views = fc.constantFrom(...VIEWS);
const boxes = fc.record({
  size: fc.constant([100, 60, 80]),
  at: triples(150),
  turn: triples(180),
  copies: fc.integer({ min: 1, max: 7 }),
  axis: fc.constantFrom("x", "y", "z"),
  pivot: triples(50),
});

test("whichever copy is dragged follows the pointer, in every view", () => {
  fc.assert(
    fc.property(boxes, views, fc.nat(), upTo(100), upTo(100), (box, view, pick, x, y) => {
      const [copy, by] = [pick % box.copies, inSpace(x, y, view)];
      const placeOf = (obstacle) => bodiesOf(obstacle)[copy].bodyAt(0).position;
      const after = { ...box, ...moving(placingOf(box), copy)(Vec3.ZERO, by) };
      expect(placeOf(after).distanceTo(placeOf(box).vadd(by))).toBeLessThan(1);
    }),
  );
});

test("a face follows its grip outwards, and a box follows its turning grip round", () => {
  fc.assert(
    fc.property(boxes, views, (box, view) => {
      const gripsOn = (obstacle) => gripsOf(placingOf(obstacle), bodiesOf(obstacle)[0], view, 20);
      const flat = (point) => inSpace(...onPaper(point, view), view);
      const centre = new Vec3(...box.at);
      for (const [index, { does, at, drag }] of gripsOn(box).entries()) {
        const arm = flat(at.vsub(centre));
        const goals = {
          size: at.vadd(arm.scale(0.2)),
          turn: centre.vadd(arm.cross(view.near)),
          pivot: at.vadd(arm),
        };
        const after = gripsOn({ ...box, ...drag(flat(at), flat(goals[does])) })[index];
        expect(flat(after.at).distanceTo(flat(goals[does])), does).toBeLessThan(2);
      }
    }),
  );
});

test("a turn on the level changes one angle, all the way round", () => {
  let box = { size: [9, 3, 3] };
  for (const expected of [-60, -120, -180, 120, 60, 0]) {
    box = { ...box, ...turned(placingOf(box), ABOVE.near, 60) };
    expect(box.turn).toEqual([0, expected, 0]);
  }
  const [arm] = armsOf(bodiesOf({ ...box, ...turned(placingOf(box), ABOVE.near, 90) })[0]);
  expect(onPaper(arm, ABOVE)[1]).toBeCloseTo(4.5);
});

test("sizing and moving stop at the limits, and even the smallest obstacle can grow", () => {
  expect(scaled(placingOf({ size: [3, 100, 400] }), 1)).toEqual({ size: [4, 110, 400] });
  expect(scaled(placingOf({ radius: 3 }), -1)).toEqual({ radius: 3 });
  expect(moving(placingOf({ at: [0, 0.5, 0] }), 0)(Vec3.ZERO, new Vec3(900, 0, 0))).toEqual({
    at: [480, 0.5, 0],
  });
});

test("new obstacles stand apart, and each can be set orbiting within the limits", () => {
  const placed = [];
  for (let count = 0; count < 20; count++) {
    const box = { at: freePlace(arenaOf(...placed).item), size: [80, 40, 20] };
    const orbiting = { ...box, ...orbitToggled(placingOf(box)) };
    expect(orbiting.spin).toBeGreaterThan(0);
    expect(orbitToggled(placingOf(orbiting))).toEqual({ spin: undefined });
    placed.push(box);
    expect(arenaOf(...placed, orbiting).faults).toEqual([]);
  }
  expect(new Set(placed.map(({ at }) => at.join())).size).toBe(20);
});
