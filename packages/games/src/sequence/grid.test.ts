import { expect, test } from "vitest";
import { isJack, PACK } from "./cards.ts";
import { GRID, squaresOf } from "./grid.ts";
import { LINES } from "./lines.ts";

test("the grid is exactly the board's", () => {
  const names = GRID.map((card) => card ?? "**");
  const rows = Array.from({ length: names.length / 10 }, (_, row) =>
    names.slice(row * 10, row * 10 + 10).join(" "),
  );
  expect(rows).toEqual([
    "** 2S 3S 4S 5S 6S 7S 8S 9S **",
    "6C 5C 4C 3C 2C AH KH QH TH TS",
    "7C AS 2D 3D 4D 5D 6D 7D 9H QS",
    "8C KS 6C 5C 4C 3C 2C 8D 8H KS",
    "9C QS 7C 6H 5H 4H AH 9D 7H AS",
    "TC TS 8C 7H 2H 3H KH TD 6H 2D",
    "QC 9S 9C 8H 9H TH QH QD 5H 3D",
    "KC 8S TC QC KC AC AD KD 4H 4D",
    "AC 7S 6S 5S 4S 3S 2S 2H 3H 5D",
    "** AD KD QD TD 9D 8D 7D 6D **",
  ]);
});

test("every card but a jack shows twice", () => {
  for (const card of PACK) expect(squaresOf(card)).toHaveLength(isJack(card) ? 0 : 2);
});

test("there are 60 lines across, 60 down and 36 on each diagonal", () => {
  const withStep = (step) => LINES.filter(([first, second]) => second - first === step).length;
  expect([1, 10, 11, 9].map(withStep)).toEqual([60, 60, 36, 36]);
});
