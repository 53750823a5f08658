import { expect, test } from "vitest";
import { runInWords, runsOn, squareInContext } from "./reading.ts";

const kit = { premiums: ["T....", ".....", "..D..", ".....", "....."], start: 12 };
const board = [".....", ".CAt.", "...O.", ".....", "X...."];

test("the board is read as its words and its lone tiles", () => {
  expect(runsOn(board).map((run) => runInWords(kit, run))).toEqual([
    "CAT, across from B2",
    "TO, down from D2",
    "X, across from A5",
  ]);
});

test("a square is read with its premium, or with its tile and the words through it", () => {
  expect([0, 12, 8, 20, 24].map((square) => squareInContext(kit, board, square))).toEqual([
    "A1, triple word",
    "C3, double word, start",
    "D2, blank T; in CAT, across from B2; in TO, down from D2",
    "A5, X",
    "E5",
  ]);
});
