import { expect, test } from "vitest";
import { oddsOf } from "./token.ts";

function tokensOf(dice, totals) {
  return totals
    .map(oddsOf(dice))
    .map(({ pips, best }) => (best ? `${pips} red` : `${pips}`))
    .join(", ");
}

test("two dice give the familiar pips, with 6 and 8 in red", () => {
  expect(tokensOf({ count: 2, sides: 6, robber: 7 }, [2, 3, 5, 6, 8, 12])).toBe("1, 2, 4, 5 red, 5 red, 1");
});

test("a total that never pays has no pips, and a rare one still has one", () => {
  expect(tokensOf({ count: 3, sides: 6, robber: 10 }, [2, 3, 10, 11, 19])).toBe("0, 1, 0, 5 red, 0");
});

test("with one die no number is better than another", () => {
  expect(tokensOf({ count: 1, sides: 8, robber: 7 }, [1, 8])).toBe("5, 5");
});
