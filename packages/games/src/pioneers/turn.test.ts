import { expect, test } from "vitest";
import { designOf, TestTable } from "./test-table.ts";

const CARD = { wool: 1, grain: 1, ore: 1 };
const END = { type: "end" };

test("11: a player wins only on their own turn, and at its start if they already have the points", () => {
  const table = new TestTable();
  table.player(2).hiddenPoints = 10;
  table.act(0, END);
  table.roll(2);
  expect(table.shared.ending).toBe(null);
  expect(table.act(1, END)).toEqual(["P2 wins with 10 points."]);
  expect(() => table.act(2, { type: "roll" })).toThrow("The game is over.");
});

test("the special building phase goes clockwise, past those who can afford nothing or pass automatically", () => {
  const table = new TestTable({ seats: 6 });
  table.state.turn = 3;
  for (const seat of [0, 1, 3, 5]) table.give(seat, CARD);
  const asked = [];
  for (const autoPass of [false, true, false, false]) {
    asked.push(...table.asked);
    table.act(asked.at(-1), { type: "end", autoPass });
  }
  expect([asked, table.asked, table.shared.step.kind]).toEqual([[3, 5, 0, 1], [4], "roll"]);
  table.roll(2);
  table.act(4, END);
  expect(table.shared.step).toEqual({ kind: "special", seat: 0 });
});

test("four players have no special building phase", () => {
  const table = new TestTable().give(2, CARD);
  table.act(0, END);
  expect([table.asked, table.shared.step.kind]).toEqual([[1], "roll"]);
});

test("17: in the special building phase there are no trades, card plays or wins", () => {
  const table = new TestTable({ seats: 5 }).give(2, { grain: 2, ore: 7 }).deal(2, "knight");
  const corner = table.corner(0, 0, "north");
  table.place(2, "settlement", corner).player(2).hiddenPoints = 8;
  table.act(0, END);
  const terms = { give: { ore: 4 }, get: { wool: 1 } };
  for (const action of [
    { type: "exchange", ...terms },
    { type: "offer", ...terms },
    { type: "play", card: 0 },
  ])
    expect(() => table.act(2, action)).toThrow("you can only build and buy");
  table.build(2, "city", corner);
  table.act(2, END);
  expect(table.shared.ending).toBe(null);
  table.roll(2);
  table.act(1, END);
  expect(table.shared.ending.winners).toEqual([2]);
});

test("a card bought in the special building phase can be played on its owner's turn", () => {
  const table = new TestTable({ seats: 5 }).give(1, CARD);
  table.act(0, END);
  table.draws.push(0);
  table.act(1, { type: "buy" });
  table.act(1, END);
  expect(table.own(1).legal).toMatchObject({ roll: true, plays: [table.card("knight")] });
});

test("after 50 rounds in which nobody builds or buys, the most points win", () => {
  const table = new TestTable({ seats: 3 }).give(0, CARD);
  [table.player(1).hiddenPoints, table.player(2).hiddenPoints] = [3, 3];
  table.state.idleTurns = 100;
  table.act(0, { type: "buy" });
  let turns = 1;
  for (table.act(0, END); !table.shared.ending; turns++) {
    table.roll(2);
    table.act(table.state.turn, END);
  }
  expect([turns, table.shared.ending.by, table.shared.ending.winners]).toEqual([150, "idle", [1, 2]]);
});

test("a player who resigns is skipped and paid nothing, and the last one left wins", () => {
  const table = new TestTable({ seats: 3 }).give(1, { ore: 5 });
  table.place(1, "city", table.corner(0, -2, "north")).resign(1);
  expect(() => table.resign(1)).toThrow("You have already resigned.");
  table.act(0, END);
  table.roll(10);
  expect([table.asked, table.hand(1), table.shared.bank.ore]).toEqual([[2], {}, 19]);
  table.resign(2);
  expect(table.shared.ending).toMatchObject({ by: "resignation", winners: [0] });
});

test("a resignation does not disturb a card that waits for an answer", () => {
  const table = new TestTable().deal(0, "monopoly").give(1, { ore: 2, wool: 1 });
  table.play(0, "monopoly");
  table.resign(1);
  expect([table.asked, table.shared.players[1].resigned]).toEqual([[0], true]);
  table.answer(0, 4);
  expect([table.hand(0), table.shared.bank.wool]).toEqual([{ ore: 2 }, 19]);
});

test("a thief whose victims all resign goes on with the turn", () => {
  const table = new TestTable({ step: "roll" });
  const ring = table.cornersOf(0, -2);
  table.place(1, "settlement", ring[0]).place(2, "settlement", ring[2]).roll(7);
  table.answer(0, 0);
  for (const seat of [1, 2]) table.resign(seat);
  expect(table.own().legal).toMatchObject({ prompt: null, end: true });
});

test("someone who resigns while the last turn's hook waits gets no turn", () => {
  const ask = "func(game) { game.input_manager.prompt_select_resource_type() }";
  const table = new TestTable({ design: designOf(`hooks: { turn-start: ${ask}, turn-end: ${ask} }`) });
  table.act(0, END);
  table.resign(1);
  table.answer(0, 0);
  expect(table.asked).toEqual([2]);
});

test("the others still discard when the player who rolled the 7 resigns", () => {
  const table = new TestTable({ step: "roll" }).give(2, { ore: 10 });
  table.roll(7);
  table.resign(0);
  table.act(2, { type: "discard", cards: { ore: 5 } });
  expect([table.asked, table.shared.step.kind]).toEqual([[1], "roll"]);
});
