import { expect, test } from "vitest";
import { TestTable } from "./test-table.ts";

const exchange = (table, give, get) => table.act(0, { type: "exchange", give, get });
const ORE_FOR_WOOL = { type: "offer", give: { ore: 1 }, get: { wool: 1 } };

function market() {
  const table = new TestTable().give(0, { ore: 2 }).give(1, { wool: 2 }).give(2, { wool: 1, brick: 1 });
  table.act(0, ORE_FOR_WOOL);
  return table;
}

test("15: 4:1 is always open, for several cards at once too", () => {
  const table = new TestTable().give(0, { ore: 8, wool: 4 });
  expect(() => exchange(table, { ore: 3 }, { brick: 1 })).toThrow("The bank takes your ore 4 at a time.");
  expect(() => exchange(table, { ore: 8 }, { brick: 1 })).toThrow("The bank gives 2 cards for that.");
  expect(() => exchange(table, { grain: 4 }, { brick: 1 })).toThrow("You do not have those cards.");
  expect(exchange(table, { ore: 8, wool: 4 }, { brick: 2, grain: 1 })).toEqual([
    "P0 gives the bank 4 wool and 8 ore for 2 brick and 1 grain.",
  ]);
  expect(table.hand(0)).toEqual({ brick: 2, grain: 1 });
});

test.each([
  ["any", { lumber: 3, brick: 3, wool: 3, grain: 3, ore: 3 }],
  ["ore", { lumber: 4, brick: 4, wool: 4, grain: 4, ore: 2 }],
])(
  "15: a harbour for %s works as soon as it is built on, at either corner, and covers only that",
  (kind, rates) => {
    for (const end of [0, 1]) {
      const table = new TestTable().give(0, { lumber: 1, brick: 1, wool: 1, grain: 1, ore: rates.ore });
      const { edge } = table.state.harbours.find(({ resource }) => resource === kind);
      table.place(0, "road", edge);
      expect(table.own().rates.ore).toBe(4);
      table.build(0, "settlement", table.edition.geometry.spots[edge].corners[end]);
      expect([table.own().rates, table.own(1).rates.ore]).toEqual([rates, 4]);
      exchange(table, { ore: rates.ore }, { wool: 1 });
      expect(table.hand(0)).toEqual({ wool: 1 });
    }
  },
);

test("6: the bank cannot trade what it lacks", () => {
  const table = new TestTable().give(0, { ore: 4 }).give(1, { wool: 19 });
  expect(() => exchange(table, { ore: 4 }, { wool: 1 })).toThrow("The bank has only 0 wool.");
});

test("16: there is no trade before the roll, or without the player whose turn it is", () => {
  const table = new TestTable({ step: "roll" }).give(0, { ore: 4 }).give(1, { ore: 1 });
  expect(() => table.act(0, ORE_FOR_WOOL)).toThrow("Roll the dice first.");
  expect(() => exchange(table, { ore: 4 }, { wool: 1 })).toThrow("Roll the dice first.");
  table.roll(2);
  expect(() => table.act(1, ORE_FOR_WOOL)).toThrow("It is not your turn.");

  const open = market();
  open.act(1, { type: "offer", give: { wool: 1 }, get: { brick: 1 } });
  expect(() => open.act(2, { type: "trade", seat: 1 })).toThrow(
    "Accept the offer, decline it or counter it.",
  );
});

test.each([
  [{ ore: 1 }, {}, "needs cards on both sides"],
  [{}, { wool: 1 }, "needs cards on both sides"],
  [{ ore: 2 }, { ore: 1, wool: 1 }, "cannot have ore on both sides"],
  [{ ore: 3 }, { wool: 1 }, "You do not have those cards."],
])("16: neither an offer nor a counter-offer may give %j for %j", (give, get, reason) => {
  const table = market().give(3, { ore: 2 });
  for (const seat of [0, 3]) expect(() => table.act(seat, { type: "offer", give, get })).toThrow(reason);
});

test("everyone is asked, whatever they hold, and two acceptances make one trade", () => {
  const table = market();
  expect(table.asked).toEqual([1, 2, 3]);
  expect(() => table.act(3, { type: "accept" })).toThrow("You do not have those cards.");
  for (const seat of [1, 2]) table.act(seat, { type: "accept" });
  expect(table.own().legal.trades).toEqual([1, 2]);
  expect(table.act(0, { type: "trade", seat: 2 })).toEqual(["P0 gives P2 1 ore for 1 wool."]);
  expect(() => table.act(0, { type: "trade", seat: 1 })).toThrow("has not agreed");
  expect([0, 1, 2].map((seat) => table.hand(seat))).toEqual([
    { ore: 1, wool: 1 },
    { wool: 2 },
    { brick: 1, ore: 1 },
  ]);
  expect(table.asked).toEqual([0]);
});

test.each([
  [0, "ore", "You do not have those cards."],
  [1, "wool", "They no longer have those cards."],
])("16: seat %i's hand is checked again when the deal is closed", (seat, resource, reason) => {
  const table = market();
  table.act(1, { type: "accept" });
  table.player(seat).hand[resource] = 0;
  expect(() => table.act(0, { type: "trade", seat: 1 })).toThrow(reason);
});

test("a counter-offer is traded on its own terms", () => {
  const table = market();
  table.act(1, { type: "offer", give: { wool: 1 }, get: { ore: 2 } });
  table.act(2, { type: "offer", give: { wool: 1 }, get: { ore: 3 } });
  expect(table.own().legal.trades).toEqual([1]);
  table.act(0, { type: "trade", seat: 1 });
  expect([table.hand(0), table.hand(1)]).toEqual([{ wool: 1 }, { wool: 1, ore: 2 }]);
});

test("an offer closes when all have declined or withdrawn", () => {
  const table = market();
  table.act(1, { type: "accept" });
  for (const seat of [2, 3]) table.act(seat, { type: "decline" });
  expect(table.asked).toEqual([0]);
  expect(table.act(1, { type: "withdraw" })).toEqual(["P1 withdraws.", "Nobody takes the offer."]);
  expect(table.shared.offer).toBe(null);
});

test.each([
  [{ type: "withdraw" }],
  [{ type: "end" }],
  [{ type: "exchange", give: { grain: 4 }, get: { ore: 1 } }],
])("an offer lapses at its maker's %j", (action) => {
  const table = market().give(0, { grain: 4 });
  table.act(0, action);
  expect(table.shared.offer).toBe(null);
  expect(() => table.act(2, { type: "accept" })).toThrow("It is not your turn.");
});

test("a new offer is a new ask, and clears the replies to the last", () => {
  const table = market();
  const about = () => table.rules.asks(table.state).find(({ seat }) => seat === 2).about;
  const first = about();
  table.act(1, { type: "accept" });
  expect(about()).toBe(first);
  table.act(0, { ...ORE_FOR_WOOL, get: { wool: 2 } });
  expect(about()).not.toBe(first);
  expect(table.own().legal.trades).toEqual([]);
});
