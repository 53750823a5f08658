import { expect, test } from "vitest";
import { RESOURCES } from "./hand.ts";
import { TestTable } from "./test-table.ts";

const CARD = { wool: 1, grain: 1, ore: 1 };

function buy(table, id, reader) {
  table.state.deck = table.state.deck.map((_, card) => Number(card === table.card(id)));
  return table.give(0, CARD).act(0, { type: "buy" }, reader);
}

function passRound(table) {
  table.act(0, { type: "end" });
  while (table.state.turn !== 0) {
    table.roll(2);
    table.act(table.state.turn, { type: "end" });
  }
}

test.each([
  [4, [14, 5, 2, 2, 2]],
  [5, [20, 5, 3, 3, 3]],
])("the deck for %i players gives each of its cards once, and then runs out", (seats, counts) => {
  const table = new TestTable({ seats, options: { pointsToWin: 20 } });
  while (table.give(0, CARD).own().legal.buy) table.act(0, { type: "buy" });
  expect(counts.map((_, card) => table.own().newCards.filter((each) => each === card).length)).toEqual(
    counts,
  );
  expect(() => table.act(0, { type: "buy" })).toThrow("There are no development cards left.");
});

test.each(["roll", "main"])("7: one card a turn, of any kind, at the step %s", (step) => {
  const table = new TestTable({ step }).deal(0, "knight", "monopoly");
  table.play(0, "knight");
  table.answer(0, 0);
  if (step === "roll") table.roll(2);
  expect(table.own().legal.plays).toEqual([]);
  expect(() => table.play(0, "monopoly")).toThrow("You have already played a card in this turn.");
  passRound(table);
  expect(table.own().legal.plays).toEqual([table.card("monopoly")]);
});

test("7: a card bought in this turn cannot be played, but an older copy can", () => {
  const table = new TestTable();
  buy(table, "knight");
  expect(() => table.play(0, "knight")).toThrow("cannot be played in the turn that it was bought");
  passRound(table);
  table.roll(2);
  buy(table, "knight");
  table.play(0, "knight");
  table.answer(0, 0);
  expect(table.own()).toMatchObject({ cards: [], newCards: [table.card("knight")] });
});

test("8: a point card stays hidden, and counts towards a win at once", () => {
  const table = new TestTable({ options: { pointsToWin: 2 } });
  expect(buy(table, "victory-point", 1)).toEqual(["P0 buys a development card."]);
  expect([table.shared.players[0].points, table.own().hiddenPoints, table.own().legal.plays]).toEqual([
    0,
    1,
    [],
  ]);
  expect(() => table.play(0, "victory-point")).toThrow("is never played");
  expect(buy(table, "victory-point", 0).slice(1)).toEqual(["It is Victory Point.", "P0 wins with 2 points."]);
  expect(table.rules.outcome(table.state)).toEqual({ winners: [0], scores: [2, 0, 0, 0] });
  expect(table.shared.ending.results[0]).toMatchObject({ points: 2, hiddenPoints: 2 });
});

function roadBuilder() {
  const table = new TestTable().deal(0, "road-building");
  const ring = table.cornersOf(2, -2);
  return { table: table.place(0, "settlement", ring[0]), ring };
}

test("9: road building is free, and the second road may extend the first", () => {
  const { table, ring } = roadBuilder();
  expect(table.play(0, "road-building")).toEqual(["P0 plays Road Building."]);
  expect(() => table.answer(0, table.edge(ring[1], ring[2]))).toThrow("not one of your choices");
  expect(table.answer(0, table.edge(ring[0], ring[1]))).toEqual(["P0 places a Road."]);
  expect(table.shared.players[0].roadLength).toBe(1);
  expect(table.answer(0, table.edge(ring[1], ring[2]))).toEqual(["P0 places a Road."]);
  expect(table.shared.players[0]).toMatchObject({ roadLength: 2, cards: 0, stock: [13, 4, 4] });
});

test.each([
  ["stock", (table) => (table.player(0).stock[0] = 1)],
  ["room", (table, ring) => table.road(1, [ring[0], ring[5]]).road(1, [ring[1], ring[2]])],
])("9: with %s for one road it places one", (_, limit) => {
  const { table, ring } = roadBuilder();
  limit(table, ring);
  table.play(0, "road-building");
  table.answer(0, table.edge(ring[0], ring[1]));
  expect([table.shared.script, table.own().cards, table.shared.players[0].roadLength]).toEqual([null, [], 1]);
});

test.each([
  ["stock", (table) => (table.player(0).stock[0] = 0)],
  ["room", (table, ring) => table.road(1, [ring[5], ring[0], ring[1]])],
])("9: with no %s it is refused, and another card can be played", (_, limit) => {
  const { table, ring } = roadBuilder();
  limit(table.deal(0, "knight"), ring);
  expect(() => table.play(0, "road-building")).toThrow("You have no Road left, or nowhere to put one.");
  expect(table.act(0, { type: "play", card: table.card("road-building"), orSetAside: true }, 1)).toEqual([]);
  expect(table.own().legal.plays).toEqual([table.card("knight")]);
});

test("either of road building's roads can be taken back", () => {
  const { table, ring } = roadBuilder();
  table.play(0, "road-building");
  for (const [from, to] of [
    [0, 1],
    [1, 2],
  ]) {
    const before = { ...table.shared, latest: null };
    table.answer(0, table.edge(ring[from], ring[to]));
    expect(table.act(0, { type: "takeBack" })).toEqual(["P0 takes that back."]);
    expect({ ...table.shared, latest: null }).toEqual(before);
    table.answer(0, table.edge(ring[from], ring[to]));
  }
  expect(table.own().cards).toEqual([]);
});

test("a knight that has stolen cannot be taken back", () => {
  const table = new TestTable().deal(0, "knight").give(1, { ore: 1, wool: 1 });
  table.place(1, "city", table.corner(0, -2, "north")).play(0, "knight");
  table.answer(0, 0);
  expect([table.shared.players[0].resources, table.own().legal.takeBack]).toEqual([1, false]);
});

test("10: year of plenty takes any two resources that the bank has", () => {
  const table = new TestTable().deal(0, "year-of-plenty").give(1, { lumber: 19, ore: 18 });
  const offered = () => table.own().legal.prompt.choices.map((index) => RESOURCES[index]);
  table.play(0, "year-of-plenty");
  expect(offered()).toEqual(["brick", "wool", "grain", "ore"]);
  expect(table.answer(0, RESOURCES.indexOf("ore"))).toEqual(["P0 takes 1 ore from the bank."]);
  expect(offered()).toEqual(["brick", "wool", "grain"]);
  table.answer(0, RESOURCES.indexOf("wool"));
  expect(table.hand(0)).toEqual({ ore: 1, wool: 1 });
});

test("10: monopoly takes every card of that kind from each opponent", () => {
  const table = new TestTable()
    .deal(0, "monopoly")
    .give(0, { ore: 1 })
    .give(1, { ore: 3, wool: 1 })
    .give(3, { ore: 2 });
  table.play(0, "monopoly");
  expect(table.answer(0, RESOURCES.indexOf("ore"))).toEqual([
    "P0 calls for everyone’s ore.",
    "P1 gives P0 3 ore.",
    "P3 gives P0 2 ore.",
  ]);
  expect([0, 1, 3].map((seat) => table.hand(seat))).toEqual([{ ore: 6 }, { wool: 1 }, {}]);
});

test.each([
  [1, 0, null, null],
  [2, 0, null, 0],
  [2, 3, 1, 1],
  [3, 3, 1, 0],
])("12: a knight after %i, against %i, takes largest army from %s to %s", (own, other, before, after) => {
  const table = new TestTable().deal(0, "knight");
  [table.player(0).knights, table.player(1).knights, table.state.largestArmy] = [own, other, before];
  const log = [...table.play(0, "knight"), ...table.answer(0, 0)];
  expect(table.shared.largestArmy).toBe(after);
  expect(log.filter((line) => line.includes("Largest Army"))).toHaveLength(Number(after !== before));
});

test("12: largest army can win the game before the roll", () => {
  const table = new TestTable({ step: "roll" }).deal(0, "knight");
  Object.assign(table.player(0), { knights: 2, hiddenPoints: 8 });
  table.play(0, "knight");
  table.answer(0, 0);
  expect([table.shared.ending.winners, table.shared.roll, table.asked]).toEqual([[0], null, []]);
});
