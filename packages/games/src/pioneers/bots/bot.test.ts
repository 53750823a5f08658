import { expect, test } from "vitest";
import { randomFrom } from "../../random.ts";
import { handOf } from "../hand.ts";
import { TestTable } from "../test-table.ts";

function choice(table, seat, level = "hard") {
  return table.rules.bot(level, { seat, shared: table.shared, own: table.own(seat) }, randomFrom(1));
}

/** Seat 1 has a settlement, and lacks only ore to make it a city. */
function shortOfOre() {
  const table = new TestTable().give(1, { grain: 2, ore: 2, lumber: 2 }).give(0, { ore: 2, wool: 2 });
  return table.place(1, "settlement", table.corner(0, -1, "north"));
}

test.each([
  ["accepts what completes its plan", { ore: 1 }, { lumber: 1 }, 0, "accept"],
  ["counters when it would rather have something else", { wool: 1 }, { lumber: 1 }, 0, "offer"],
  ["declines to give away what it needs", { wool: 1 }, { grain: 2, ore: 2 }, 0, "decline"],
  ["declines to help a player who is about to win", { ore: 1 }, { lumber: 1 }, 4, "decline"],
])("a bot %s", (_, give, get, cities, type) => {
  const table = shortOfOre();
  for (let left = cities; left > 0; left--) table.place(0, "city", table.corner(left - 3, 1, "south"));
  table.act(0, { type: "offer", give, get });
  expect(choice(table, 1).type).toBe(type);
});

test("a bot offers what it can spare for what it lacks", () => {
  const table = shortOfOre();
  table.state.turn = 1;
  expect(choice(table, 1, "normal")).toEqual({
    type: "offer",
    give: handOf({ lumber: 1 }),
    get: handOf({ ore: 1 }),
  });
});

test("a bot discards what its plan does not need", () => {
  const table = shortOfOre().give(1, { lumber: 2 });
  table.state.step = { kind: "roll" };
  table.roll(7);
  expect(choice(table, 1)).toEqual({ type: "discard", cards: handOf({ lumber: 4 }) });
});

test("a bot robs an opponent's best hex that it does not share", () => {
  const table = new TestTable({ step: "roll" });
  table
    .place(1, "city", table.corner(0, -1, "north"))
    .place(0, "settlement", table.corner(0, -1, "south"))
    .roll(7);
  expect(choice(table, 0)).toEqual({ type: "answer", choice: table.hex(0, -2) });
});
