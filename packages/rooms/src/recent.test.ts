import { expect, test } from "vitest";
import { Recent } from "./recent.ts";

function madeFor(most, keys) {
  const recent = new Recent(most);
  const made = [];
  for (const key of keys) expect(recent.get(key, () => (made.push(key), { key }))).toEqual({ key });
  return made;
}

test("the value that was wanted longest ago goes first", () => {
  expect(madeFor({ values: 2, keyLength: 99 }, [..."abacab"])).toEqual([..."abcb"]);
});

test("a long key pushes out as many as it must, and is kept even if it is too long", () => {
  const keys = ["a", "b", "ccc", "b", "a", "ddddd", "ddddd", "a"];
  expect(madeFor({ values: 9, keyLength: 4 }, keys)).toEqual(["a", "b", "ccc", "a", "ddddd", "a"]);
});
