import { expect, test } from "vitest";
import { mention } from "../mention.ts";
import { TestTable } from "./test-table.ts";

/** The two squares of the 5♥, and of the 2♠. */
const FIVES = [44, 68];
const TWOS = [1, 86];

test.each([
  [2, 7],
  [3, 6],
  [4, 6],
  [6, 5],
  [8, 4],
  [9, 4],
  [10, 3],
  [12, 3],
])("%i players hold %i cards each, from two decks", (seats, size) => {
  const { shared } = new TestTable({ seats }).view();
  expect(shared.handSizes).toEqual(Array(seats).fill(size));
  expect(shared.deckSize).toBe(104 - seats * size);
});

test.each([
  [2, [0, 1, 0, 1, 0, 1]],
  [3, [0, 1, 2, 0, 1, 2]],
])("%i sides sit alternately, and take turns to start", (sides, order) => {
  const { rules } = new TestTable({ seats: 6, sides });
  expect(order.map((_, seat) => rules.sideOf(seat))).toEqual(order);
  expect(order.map((_, round) => new TestTable({ seats: 6, sides, round }).state.turn)).toEqual(order);
});

test("a player plays one and draws one, which not even a team mate is told", () => {
  const table = new TestTable({ seats: 4, hands: ["5H 5H"] });
  table.state.deck = ["TD"];
  expect(table.play("5H", 44)).toEqual([
    { seenBy: "everyone", text: `${mention(0)} plays the 5♥ at row 5, column 5.` },
    { seenBy: [0], text: `${mention(0)} draws the 10♦.` },
  ]);
  expect(table.view(0).own.hand).toEqual(["5H", "TD"]);
  expect(table.view(2).own).toEqual({ hand: table.state.hands[2], plays: [], swaps: [], mustDiscard: false });
  expect(table.view().shared).toMatchObject({
    turn: 1,
    last: { type: "place", seat: 0, card: "5H", square: 44 },
  });
  expect(table.state.chips[44]).toBe(0);
});

test.each([
  ["You do not hold the 5♥.", { type: "play", card: "5H", square: 44 }],
  ["That square is not the 9♦.", { type: "play", card: "9D", square: 44 }],
  ["That square is taken.", { type: "play", card: "2S", square: 1 }],
  ["That square is taken.", { type: "play", card: "JC", square: 86 }],
  ["A corner counts for every side, and cannot be played on.", { type: "play", card: "JC", square: 99 }],
  ["That jack removes a chip, and there is none on that square.", { type: "play", card: "JS", square: 44 }],
  ["You cannot remove a chip of your own side.", { type: "play", card: "JS", square: 1 }],
  ["That chip is locked in a sequence.", { type: "play", card: "JS", square: 73 }],
  ["The 9♦ is not dead: it still has a free square.", { type: "swap", card: "9D" }],
  ["A jack is never dead.", { type: "swap", card: "JS" }],
  ["You may discard only when you have no card to play.", { type: "discard", card: "2S" }],
])("a refusal says why: %s", (refused, action) => {
  const table = new TestTable({
    hands: ["9D 2S JC JS"],
    chips: [[1], [86, 47]],
    locked: [[], [71, 72, 73, 74, 75]],
  });
  expect(table.act(action)).toEqual({ refused });
});

test("nobody plays out of turn", () => {
  const table = new TestTable({ hands: ["2S", "5H"] });
  expect(table.act({ type: "play", card: "5H", square: 44 }, 1)).toEqual({ refused: "It is not your turn." });
});

test.each(["JC", "JD"])("the %s places a chip on any free square but a corner", (card) => {
  const table = new TestTable({ hands: [card], chips: [[1], [2]] });
  expect(table.view().own.plays[0].squares).toHaveLength(94);
  table.play(card, 44);
  expect(table.state.chips[44]).toBe(0);
});

test.each(["JS", "JH"])("the %s removes a chip of any other side", (card) => {
  const table = new TestTable({ seats: 3, hands: [card], chips: [[1], [2], [3]] });
  expect(table.view().own.plays).toEqual([{ card, squares: [2, 3] }]);
  expect(table.play(card, 3)[0].text).toMatch(
    /^\uE000 removes Red's chip at row 1, column 4 with the J[♠♥]\.$/,
  );
  expect(table.state.chips.slice(1, 4)).toEqual([0, 1, null]);
});

test("a move spends the card that it names", () => {
  const table = new TestTable({ hands: ["5H JC"] });
  table.play("JC", 44);
  expect(table.state.discards).toEqual(["JC"]);
});

test("a dead card may be swapped once a turn, before playing", () => {
  const table = new TestTable({ hands: ["5H 2S 9D", "5H 9D"], chips: [FIVES, TWOS] });
  expect(table.view().own.swaps).toEqual(["5H", "2S"]);
  expect(table.act({ type: "swap", card: "5H" })[0].text).toBe(`${mention(0)} swaps the dead 5♥.`);
  expect(table.view()).toMatchObject({
    seat: 0,
    shared: { moves: 0, handSizes: [3, 2] },
    own: { swaps: [] },
  });
  expect(table.act({ type: "swap", card: "2S" })).toEqual({
    refused: "You have already swapped a card this turn.",
  });
  table.play("9D", 47);
  expect(table.view()).toMatchObject({ seat: 1, own: { swaps: ["5H"] } });
});

test("a dead card lives again when a chip is removed", () => {
  const table = new TestTable({ hands: ["JS", "5H"], chips: [[], FIVES] });
  table.play("JS", 44);
  expect(table.view().own).toMatchObject({ plays: [{ card: "5H", squares: [44] }], swaps: [] });
});

test("a player with no legal move discards any card and draws", () => {
  const table = new TestTable({ hands: ["5H JS"], chips: [FIVES] });
  expect(table.view().own).toMatchObject({ plays: [], swaps: ["5H"], mustDiscard: true });
  expect(table.act({ type: "discard", card: "JS" })[0].text).toBe(
    `${mention(0)} cannot play, and discards the J♠.`,
  );
  expect(table.view().shared).toMatchObject({ turn: 1, moves: 1, handSizes: [2, 7] });
});

test("an empty deck is remade from the discards", () => {
  const table = new TestTable({ hands: ["5H"] });
  Object.assign(table.state, { deck: [], discards: ["2S", "3S"] });
  expect(table.play("5H", 44)[1].text).toBe("The discards are shuffled into a new deck.");
  expect([...table.state.deck, ...table.state.hands[0]].sort()).toEqual(["2S", "3S", "5H"]);
  expect(table.state.discards).toEqual([]);
});

test.each([2, 3, 12])("ten rounds of %i players with no change to the board are a draw", (seats) => {
  const table = new TestTable({ seats, hands: Array(seats).fill("5H"), chips: [FIVES] });
  table.state.deck = ["5H"];
  function idle(moves) {
    for (let move = 0; move < moves; move++) table.act({ type: "discard", card: "5H" });
  }
  idle(10 * seats - 1);
  // A change starts the count again.
  table.state.hands[table.state.turn].push("2S");
  table.state.deck.push("5H");
  table.play("2S", 1);
  table.state.discards = [];
  idle(10 * seats - 1);
  expect(table.rules.outcome(table.state)).toBeUndefined();
  expect(table.act({ type: "discard", card: "5H" }).at(-1).text).toBe(
    "The board has not changed for ten rounds, so the game is a draw.",
  );
  expect(table.rules.outcome(table.state).winners).toEqual([]);
});

test("a resignation, even out of turn, loses the game for the whole side", () => {
  const table = new TestTable({ seats: 4 });
  expect(table.resign(3).map(({ text }) => text)).toEqual([
    `${mention(3)} resigns.`,
    `${mention(0)} and ${mention(2)} win for Green.`,
  ]);
  expect(table.rules.outcome(table.state).winners).toEqual([0, 2]);
  expect(table.resign(0)).toEqual({ refused: "The game is over." });
});

test("when one of three sides resigns, the others play on without it", () => {
  const table = new TestTable({ seats: 6, sides: 3, hands: ["9D", "2S", "5H"] });
  expect(table.resign(3)[0].text).toBe(`${mention(3)} resigns. Green is out, and the others play on.`);
  expect(table.view().shared).toMatchObject({ turn: 1, resigned: [0], handSizes: [0, 1, 1, 0, 5, 5] });
  expect(table.resign(0)).toEqual({ refused: "Your side has resigned." });
  table.play("2S", 1);
  table.play("5H", 44);
  expect(table.rules.asks(table.state)).toEqual([{ seat: 4 }]);
  table.resign(1);
  expect(table.rules.outcome(table.state).winners).toEqual([2, 5]);
});

test("a timeout spares the jacks", () => {
  const { rules, state } = new TestTable({ hands: ["JC 5H"] });
  expect(rules.fallback(state, { seat: 0 })).toEqual({ type: "play", card: "5H", square: 44 });
});
