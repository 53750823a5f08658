import fc from "fast-check";
import { expect, test } from "vitest";
import { lengthsOf, readFault } from "./reports.ts";

test("a script error leads to its place", () => {
  expect(readFault("cards/a b.skit:12:5: Expected 1:2: twice.\n  x = y\n      ^")).toEqual({
    place: { file: "cards/a b.skit", line: 12, column: 5 },
    reason: "Expected 1:2: twice.",
  });
  expect(readFault("Something else.")).toEqual({ reason: "Something else." });
});

test("every game falls in one of a few bars", () => {
  expect(lengthsOf([])).toBeUndefined();
  expect(lengthsOf([100, 9, 70])).toMatchObject({ shortest: 9, median: 70, longest: 100 });
  fc.assert(
    fc.property(fc.array(fc.nat(2000), { minLength: 1 }), (turns) => {
      const { bars } = lengthsOf(turns);
      expect(bars.reduce((sum, count) => sum + count)).toBe(turns.length);
      expect(bars.length).toBeLessThanOrEqual(16);
    }),
  );
});
