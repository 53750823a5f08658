import { expect, test } from "vitest";
import { talliesOf } from "./odds.ts";

test("the odds are scaled to the number of rolls in the game", () => {
  expect(talliesOf({ count: 2, sides: 2 }, [0, 0, 5, 3])).toEqual([
    { total: 2, rolled: 5, expected: 2 },
    { total: 3, rolled: 3, expected: 4 },
    { total: 4, rolled: 0, expected: 2 },
  ]);
});

test("a game that ends before its first roll has a flat chart of every total", () => {
  const tallies = talliesOf({ count: 3, sides: 12 }, []);
  expect([tallies[0].total, tallies.at(-1).total]).toEqual([3, 36]);
  expect(new Set(tallies.map(({ expected }) => expected))).toEqual(new Set([0]));
});
