import { expect, test } from "vitest";
import { randomFrom } from "../random.ts";
import { waysToRoll } from "./box.ts";
import { nextThrow } from "./dice.ts";
import { TestTable } from "./test-table.ts";

// On the beginner map: ore 10 at 0,-2; brick 10 at 2,-1; brick 6 at 0,-1; grain 6 at -1,2; the desert at 0,0.

test("a roll pays 1 for a settlement and 2 for a city, from each hex with that number", () => {
  const table = new TestTable({ step: "roll" });
  table.place(0, "settlement", table.corner(0, -2, "north"), table.corner(2, -1, "south-east"));
  table.place(1, "city", table.corner(0, -2, "south")).place(2, "city", table.corner(0, 0, "south"));
  expect(() => table.act(0, { type: "end" })).toThrow("Roll the dice first.");
  expect(table.roll(10)).toEqual(["P0 rolls 10.", "P0 collects 1 brick and 1 ore.", "P1 collects 2 ore."]);
  expect([0, 1, 2].map((seat) => table.hand(seat))).toEqual([{ brick: 1, ore: 1 }, { ore: 2 }, {}]);
  expect(table.shared.latest.transfers).toContainEqual({
    from: "bank",
    to: 1,
    what: "ore",
    count: 2,
    hex: 0,
  });
  expect(() => table.act(0, { type: "roll" })).toThrow("You can build");
});

test("5: if the bank cannot pay everyone a resource, nobody gets it, and the others are still paid", () => {
  const table = new TestTable({ step: "roll" }).give(3, { ore: 17 });
  table.place(0, "settlement", table.corner(0, -2, "north"), table.corner(2, -1, "south-east"));
  table.place(1, "city", table.corner(0, -2, "south"));
  expect(table.roll(10)).toContain("The bank has too little ore to pay everyone, so nobody gets any.");
  expect([table.hand(0), table.hand(1), table.shared.bank.ore]).toEqual([{ brick: 1 }, {}, 2]);
});

test("5: the only player who is owed a resource takes what is left", () => {
  const table = new TestTable({ step: "roll" }).give(3, { ore: 16 });
  table.place(1, "city", table.corner(0, -2, "north"), table.corner(0, -2, "south")).roll(10);
  expect([table.hand(1), table.shared.bank.ore]).toEqual([{ ore: 3 }, 0]);
});

test("6, 13: on a 7 everyone with more than 7 discards half, rounded down, once, at the same time, to the bank", () => {
  const table = new TestTable({ step: "roll" })
    .give(0, { ore: 7 })
    .give(1, { wool: 9 })
    .give(2, { lumber: 17 });
  table.deal(0, "knight", "knight").roll(7);
  expect([table.asked, table.own(1).legal.discard, table.own(2).legal.discard]).toEqual([[1, 2], 4, 8]);
  expect(() => table.answer(0, 1)).toThrow("It is not your turn.");
  expect(() => table.act(2, { type: "discard", cards: { lumber: 9 } })).toThrow("Discard exactly 8 cards.");
  expect(() => table.act(2, { type: "discard", cards: { ore: 8 } })).toThrow("You do not have those cards.");
  table.act(2, { type: "discard", cards: { lumber: 8 } });
  expect(table.asked).toEqual([1]);
  table.act(1, { type: "discard", cards: { wool: 4 } });
  expect([table.asked, table.own().legal.prompt.kind]).toEqual([[0], "robber"]);
  expect(table.shared.bank).toMatchObject({ lumber: 10, wool: 14 });
});

test("the discard limit is the host's to choose", () => {
  const table = new TestTable({ step: "roll", options: { discardLimit: 9 } })
    .give(1, { wool: 9 })
    .give(2, { ore: 10 });
  table.roll(7);
  expect(table.asked).toEqual([2]);
});

test("13: a knight causes no discards", () => {
  const table = new TestTable().give(1, { wool: 12 }).deal(0, "knight");
  table.play(0, "knight");
  table.answer(0, 0);
  expect([table.asked, table.shared.step.kind, table.hand(1)]).toEqual([[0], "main", { wool: 12 }]);
});

test("14: the robber must move, and may go to the desert or an empty hex", () => {
  const table = new TestTable({ step: "roll" });
  table.roll(7);
  expect(() => table.answer(0, table.hex(0, 0))).toThrow("not one of your choices");
  expect(table.answer(0, table.hex(0, -2))).toEqual(["P0 moves the robber to ore 10."]);
  table.act(0, { type: "end" });
  table.roll(7);
  expect(table.answer(1, table.hex(0, 0))).toEqual(["P1 moves the robber to desert."]);
});

test("14: the robber blocks only its own hex", () => {
  const table = new TestTable({ step: "roll" });
  table.place(0, "settlement", table.corner(0, -2, "north"), table.corner(2, -1, "south-east"));
  table.state.robber = table.hex(0, -2);
  table.roll(10);
  expect(table.hand(0)).toEqual({ brick: 1 });
});

function robbery(options = {}) {
  const table = new TestTable({ step: "roll", options }).give(1, { wool: 1 });
  const ring = table.cornersOf(0, -2);
  table
    .place(0, "settlement", ring[0])
    .place(1, "settlement", ring[2])
    .place(2, "settlement", ring[4])
    .roll(7);
  return table;
}

test("14: robbing an empty hand gives nothing", () => {
  const table = robbery();
  table.answer(0, 0);
  expect(table.own().legal.prompt).toMatchObject({ kind: "victim", choices: [1, 2] });
  expect(table.answer(0, 2)).toEqual(["P2 has nothing for P0 to steal."]);
  expect([table.hand(0), table.shared.step.kind]).toEqual([{}, "main"]);
});

test.each([
  [0, true],
  [1, true],
  [2, false],
  [-1, false],
])("14: does seat %i learn which card was taken? %s", (reader, learns) => {
  const table = robbery();
  table.answer(0, 0);
  const log = table.act(0, { type: "answer", choice: 1 }, reader);
  expect(log).toEqual(["P0 steals a card from P1.", ...(learns ? ["It is 1 wool."] : [])]);
  expect(table.shared.latest.transfers).toEqual([{ from: 1, to: 0, what: "hidden", count: 1 }]);
  expect([table.hand(0), table.hand(1)]).toEqual([{ wool: 1 }, {}]);
});

test("the robber can be taken back until a card is stolen", () => {
  const table = robbery();
  table.answer(0, 0);
  table.act(0, { type: "takeBack" });
  expect([table.shared.robber, table.shared.step.kind]).toEqual([table.hex(0, 0), "robber"]);
  table.answer(0, 0);
  table.answer(0, 1);
  expect(table.own().legal.takeBack).toBe(false);
});

test("a friendly robber spares players who show 2 points or fewer", () => {
  const table = robbery({ friendlyRobber: true });
  table.player(1).hiddenPoints = 5;
  expect(table.own().legal.prompt.choices).not.toContain(0);
  for (const seat of [1, 2]) table.place(seat, "city", table.corner(seat - 2, 2, "south"));
  expect(table.own().legal.prompt.choices).toContain(0);
});

test("dice give every total as often as its odds, and a balanced deck repeats no throw until it is shuffled", () => {
  const { edition, state } = new TestTable();
  const counts = waysToRoll(edition.dice).map(() => 0);
  for (let number = 0; number < 36; number++) {
    const [one, other] = nextThrow({ edition, state, random: () => (number + 0.5) / 36 });
    counts[one + other]++;
  }
  expect(counts).toEqual([0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
  expect(waysToRoll(edition.dice)).toEqual(counts);

  const balanced = { ...new TestTable({ options: { balancedDice: true } }), random: randomFrom(5) };
  const deck = () => new Set(Array.from({ length: 31 }, () => String(nextThrow(balanced))));
  expect([deck().size, deck().size]).toEqual([31, 31]);
});
