import { HANDS_OFF } from "@wardroom/physics";
import { expect, test } from "vitest";
import { RemotePilot } from "./remote-pilot.ts";

/** `arrivals` are the thrusts that arrive before each tick. Returns the thrust flown and the slack, tick by tick. */
function fly(arrivals) {
  const waiting = [];
  const pilot = new RemotePilot({
    get size() {
      return waiting.length;
    },
    next: () => waiting.shift(),
  });
  return arrivals.map((thrusts) => {
    waiting.push(...thrusts.map((thrust) => ({ ...HANDS_OFF, thrust })));
    return [pilot.controls().thrust, pilot.slack];
  });
}

test("early inputs wait their turn", () => {
  expect(fly([[0.1, 0.2, 0.3], [], []])).toEqual([
    [0.1, 2],
    [0.2, 1],
    [0.3, 0],
  ]);
});

test("late inputs are guessed and then skipped, so that a stall leaves no delay behind", () => {
  expect(fly([[0.1], [], [], [0.2, 0.3, 0.4]])).toEqual([
    [0.1, 0],
    [0.1, -1],
    [0.1, -2],
    [0.4, 0],
  ]);
});

test("a silent pilot's engine cuts out after half a second", () => {
  const flown = fly([[1], ...Array(16).fill([]), [0.5]]);
  expect(flown.slice(-3).map(([thrust]) => thrust)).toEqual([1, 0, 0.5]);
});
