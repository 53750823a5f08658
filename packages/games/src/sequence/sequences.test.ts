import { expect, test } from "vitest";
import { mention } from "../mention.ts";
import { TestTable } from "./test-table.ts";

/** Squares from `first` to `last`. A square's tens are its row and its units its column. */
function run(first, last, step = 1) {
  return Array.from({ length: (last - first) / step + 1 }, (_, index) => first + index * step);
}

/** Green's sequences after its wild jack fills `square`. */
function greenAfter(square, arrangement) {
  const table = new TestTable({ hands: ["JC"], ...arrangement });
  expect(table.play("JC", square)).toBeInstanceOf(Array);
  return table.state.sequences.filter(({ side }) => side === 0).map(({ squares }) => squares);
}

test.each([
  ["five across are a sequence", [run(41, 44)], 45, [run(41, 45)]],
  ["five down are a sequence", [run(13, 43, 10)], 53, [run(13, 53, 10)]],
  ["five on a falling diagonal are a sequence", [[12, 23, 45, 56]], 34, [run(12, 56, 11)]],
  ["five on a rising diagonal are a sequence", [run(26, 53, 9)], 17, [run(17, 53, 9)]],
  ["four are not", [run(41, 43)], 44, []],
  ["a line does not wrap round the edge", [run(47, 50)], 51, []],
  ["an opposing chip breaks a line", [[41, 42, 44], [43]], 45, []],
  ["a corner stands for a fifth chip", [[1, 2, 3]], 4, [run(0, 4)]],
  [
    "one chip finishes two lines that cross",
    [[42, 43, 45, 46, 24, 34, 54, 64]],
    44,
    [run(24, 64, 10), run(42, 46)],
  ],
  [
    "one chip in the middle of nine finishes two",
    [[...run(40, 43), ...run(45, 48)]],
    44,
    [run(40, 44), run(44, 48)],
  ],
  ["of six, the five at the left edge leave room for a second", [[41, 42, 44, 45, 46]], 43, [run(41, 45)]],
  ["of six, the five at the right edge leave room for a second", [[43, 44, 45, 47, 48]], 46, [run(44, 48)]],
  [
    "of eight, the five are locked that leave one chip to go",
    [[41, 42, 43, 45, 46, 47, 48], [49]],
    44,
    [run(44, 48)],
  ],
  [
    "of eight, the other five are when the other end is blocked",
    [[41, 42, 43, 45, 46, 47, 48], [40]],
    44,
    [run(41, 45)],
  ],
])("%s", (_, chips, square, sequences) => {
  expect(greenAfter(square, { chips })).toEqual(sequences);
});

test.each([
  ["six in a line are one", run(40, 44), [], 45, [run(40, 44)]],
  ["seven in a line are one", run(40, 44), [45], 46, [run(40, 44)]],
  ["eight in a line are one", run(40, 44), [45, 46], 47, [run(40, 44)]],
  ["nine in a line are two", run(40, 44), [45, 46, 47], 48, [run(40, 44), run(44, 48)]],
  ["nine are two even around a locked five", run(42, 46), [40, 41, 47], 48, [run(40, 44), run(44, 48)]],
  ["a second may cross the first", run(40, 44), [22, 32, 52], 62, [run(40, 44), run(22, 62, 10)]],
  ["a second may lie apart", run(40, 44), run(71, 74), 75, [run(40, 44), run(71, 75)]],
  ["two may share a corner", run(0, 4), [10, 20, 30], 40, [run(0, 4), run(0, 40, 10)]],
  ["a corner and a chip are too much to share", run(0, 4), [], 5, [run(0, 4)]],
])("%s", (_, locked, chips, square, sequences) => {
  const table = { locked: [locked], chips: [chips] };
  expect(greenAfter(square, table)).toEqual(sequences);
});

test("a corner counts for a side even when it is in another's sequence", () => {
  expect(greenAfter(40, { chips: [[10, 20, 30]], locked: [[], run(0, 4)] })).toEqual([run(0, 40, 10)]);
});

test("the sixth chip of a run is not locked", () => {
  const table = new TestTable({ hands: ["JC", "JS"], chips: [[41, 42, 44, 45, 46]] });
  table.play("JC", 43);
  expect(table.view().own.plays).toEqual([{ card: "JS", squares: [46] }]);
});

test("two sides need two sequences", () => {
  const table = new TestTable({
    seats: 4,
    hands: ["JC", "2S", "JD"],
    chips: [[...run(41, 44), ...run(71, 74)]],
  });
  expect(table.play("JC", 45)[1].text).toBe("Green finishes a sequence.");
  expect(table.rules.outcome(table.state)).toBeUndefined();
  table.play("2S", 1);
  expect(table.play("JD", 75).at(-1)).toEqual({
    seenBy: "everyone",
    text: `${mention(0)} and ${mention(2)} win for Green.`,
  });
  expect(table.rules.outcome(table.state)).toEqual({ winners: [0, 2], scores: [2, 0, 2, 0] });
  expect(table.view().shared).toMatchObject({ turn: null, winningLine: [...run(41, 45), ...run(71, 75)] });
  expect(table.rules.asks(table.state)).toEqual([]);
  expect(table.act({ type: "discard", card: table.state.hands[3][0] }, 3)).toEqual({
    refused: "The game is over.",
  });
});

test("three sides need one", () => {
  const table = new TestTable({ seats: 3, hands: ["JC"], chips: [run(41, 44)] });
  expect(table.play("JC", 45).at(-1).text).toBe(`${mention(0)} wins for Green.`);
  expect(table.rules.outcome(table.state)).toEqual({ winners: [0], scores: [1, 0, 0] });
});

test("a game in which no side can still win is a draw", () => {
  // No real game locks this much: the whole board is in sequences of a side that has resigned.
  const table = new TestTable({ seats: 3, hands: ["5H"] });
  table.state.resigned = [2];
  for (let first = 0; first < 100; first += 5) {
    const squares = run(first, first + 4);
    table.state.sequences.push({ side: 2, squares });
    for (const square of squares) table.state.chips[square] = 2;
  }
  expect(table.act({ type: "discard", card: "5H" }).at(-1).text).toBe(
    "No side can still win, so the game is a draw.",
  );
  expect(table.rules.outcome(table.state).winners).toEqual([]);
});
