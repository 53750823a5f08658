import { expect, test } from "vitest";
import { sequence } from "./index.ts";
import { TestTable } from "./test-table.ts";

test.each([
  [{}, 2, "standard", 2],
  [{ options: { rules: "quick" } }, 4, "quick", 2],
  [{ options: { sides: 3 } }, 3, "standard", 3],
  [{ seats: 3, options: {} }, 3, "standard", 3],
  [{ seats: 6 }, 6, "standard", 2],
  [{ seats: 9 }, 9, "standard", 3],
  [{ seats: 12, options: { sides: 3 } }, 12, "standard", 3],
])("the setup %j is filled in, and then parses to itself", (given, seats, rules, sides) => {
  const setup = sequence.setup.parse(given);
  expect(setup).toEqual({ seats, options: { rules, sides } });
  expect(sequence.setup.parse(setup)).toEqual(setup);
});

test.each([
  ...[0, 1, 2.5, 5, 7, 11, 14, "2"].map((seats) => [
    { seats },
    "Sequence is for 2, 3, 4, 6, 8, 9, 10 or 12 players.",
  ]),
  [{ seats: 4, options: { sides: 3 } }, "4 players cannot form 3 equal sides."],
  [{ seats: 9, options: { sides: 2 } }, "9 players cannot form 2 equal sides."],
  [{ seats: 2, options: { rules: "quick" } }, "The quick rules are for four players in two sides."],
  [{ options: { rules: "quick", sides: 3 } }, "The quick rules are for four players in two sides."],
  [{ options: { sides: 4 } }, "There are two or three sides."],
  [{ options: { rules: "house" } }, 'The rules are "standard" or "quick".'],
  [{ options: { jokers: true } }, 'The options of Sequence are "rules" and "sides".'],
])("the setup %j is refused in a sentence", (given, message) => {
  expect(sequence.setup.safeParse(given).error.issues.map((issue) => issue.message)).toEqual([message]);
});

test.each([
  [{ type: "play", card: "TS", square: 99 }, true],
  [{ type: "swap", card: "5H" }, true],
  [{ type: "discard", card: "JS" }, true],
  [{ type: "play", card: "5H" }, false],
  [{ type: "play", square: 44 }, false],
  [{ type: "play", card: "5H", square: 100 }, false],
  [{ type: "play", card: "5H", square: -1 }, false],
  [{ type: "play", card: "5H", square: 4.5 }, false],
  [{ type: "play", card: "10S", square: 19 }, false],
  [{ type: "swap", card: "5H", square: 44 }, false],
  [{ type: "pass" }, false],
])("whether %j is an action: %s", (action, valid) => {
  expect(sequence.action.safeParse(action).success).toBe(valid);
});

test.each([
  ["an unknown version", (state) => (state.version = 2)],
  ["a lost card", (state) => state.deck.pop()],
  ["a third copy of a card", (state) => state.hands[0].push("JC")],
  ["a short board", (state) => state.chips.pop()],
  ["a chip of no side", (state) => (state.chips[5] = 2)],
  ["the turn of no seat", (state) => (state.turn = 2)],
  ["the turn of a side that has resigned", (state) => state.resigned.push(0)],
  ["another table's rules", (state) => (state.rules = "quick")],
])("a stored state with %s is damaged", (_, damage) => {
  const { rules, state } = new TestTable();
  expect(rules.upgrade(structuredClone(state))).toEqual(state);
  damage(state);
  expect(() => rules.upgrade(state)).toThrow();
});
