import { expect, test } from "vitest";
import { freeSquare } from "./cursor.ts";
import { laidOf, moved, reconciled, spelling, withLaid, withPlay } from "./hand.ts";

const EMPTY_BOARD = [".....", ".....", "....."];
const order = (hand) => hand.map(({ tile }) => tile).join("");
const dealt = (rack) => reconciled([], rack, EMPTY_BOARD);
const along = (word, first) => [...word].map((letter, index) => ({ square: first + index, letter }));

test("tiles laid out in advance return to their places when an opponent plays on their squares", () => {
  const hand = withPlay(moved(dealt("ACTS"), 1, 0), along("CAT", 5));
  const after = reconciled(hand, "ACTS", [".O...", ".A...", ".K..."]);
  expect(order(after)).toBe("CATS");
  expect(laidOf(after).map(({ letter }) => letter)).toEqual(["C", "T"]);
});

test("the rack keeps its order across a draw, and new tiles join at the end", () => {
  const hand = withPlay(moved(dealt("EATRS"), 4, 0), along("AT", 5));
  const after = reconciled(hand, "ERSAZ", [".....", "AT...", "....."]);
  expect(order(after)).toBe("SERAZ");
  expect(laidOf(after)).toEqual([]);
});

test("of two like tiles, the one that was played leaves the rack", () => {
  const hand = withLaid(dealt("EXE"), 0, { square: 0, letter: "E" });
  expect(order(reconciled(hand, "XEQ", ["E....", ".....", "....."]))).toBe("XEQ");
});

test("the rack keeps its order across an exchange", () => {
  expect(order(reconciled(moved(dealt("ABCD"), 3, 0), "ACDZ", EMPTY_BOARD))).toBe("DACZ");
});

test("a tile that is dropped on a laid one changes places with it", () => {
  const hand = withLaid(withPlay(dealt("ON"), along("ON", 0)), 1, { square: 0, letter: "N" });
  expect(hand.map(({ laid }) => laid.square)).toEqual([1, 0]);
});

test("a blank spells a letter that the rack lacks, or one that is asked for as a blank", () => {
  const hand = dealt("A?");
  expect([spelling(hand, "A", false), spelling(hand, "A", true), spelling(hand, "É", false)]).toEqual([
    hand[0],
    hand[1],
    hand[1],
  ]);
  expect(spelling(dealt("A"), "B", false)).toBeUndefined();
});

test("the cursor skips tiles, and never wraps round the edge", () => {
  const board = [".AB..", "...CD", "....."];
  expect(freeSquare(board, { square: 1, across: true })).toBe(3);
  expect(freeSquare(board, { square: 3, across: true }, -1)).toBe(0);
  expect(freeSquare(board, { square: 8, across: true })).toBeUndefined();
  expect(freeSquare(board, { square: 8, across: false })).toBe(13);
});
