import { expect, test } from "vitest";
import { randomFrom } from "../random.ts";
import { TestTable } from "./test-table.ts";

function hinted(hint, question = {}) {
  const table = new TestTable({ racks: ["CATO", "X"] });
  expect(table.ask(0, { type: hint, ...question })).toEqual({
    refused: "Take that hint first, on your turn.",
  });
  expect(table.act(0, { type: "hint", hint })).toEqual([expect.stringMatching(/^P0 takes a .* hint\.$/)]);
  for (const other of [1, undefined])
    expect(table.ask(other, { type: hint, ...question })).toHaveProperty("refused");
  return table;
}

test("the place hint shows where a word fits", () => {
  const { plays } = hinted("place", { word: "cat" }).ask(0, { type: "place", word: " cat " });
  expect(plays.map(({ at }) => at).sort()).toEqual(["8F", "8G", "8H", "H6", "H7", "H8"]);
});

test("the word hint lists what the rack makes, longest first, and no hint offers a word that is not to be offered", () => {
  const { words } = hinted("word").ask(0, { type: "word" });
  expect([words[0], words.toSorted()]).toEqual(["COAT", ["ACT", "AT", "CAT", "COAT", "OAT", "TA", "TO"]]);
  expect(hinted("place", { word: "taco" }).ask(0, { type: "place", word: "taco" })).toEqual({ plays: [] });
});

test("the word and place hint gives the best plays, until the turn ends", () => {
  const table = hinted("wordAndPlace");
  const { plays } = table.ask(0, { type: "wordAndPlace" });
  expect(plays.map(({ word }) => word).slice(0, 8)).toEqual(Array(8).fill("COAT"));
  table.act(0, { type: "play", tiles: plays[0].tiles });
  table.act(1, { type: "pass" });
  expect(table.ask(0, { type: "wordAndPlace" })).toHaveProperty("refused");
});

test.each([
  [{ hints: false }, { known: true, word: "TACO" }],
  [{ challenges: "turn" }, { refused: "Look-ups are off in this game." }],
  [{ mode: "speed" }, { refused: "Look-ups are off in this game." }],
])("with %j there are no hints, and a look-up gives %j", (options, answer) => {
  const table = new TestTable(options);
  expect(() => table.act(0, { type: "hint", hint: "word" })).toThrow("Hints are off in this game.");
  expect(table.ask(0, { type: "lookUp", word: "taco" })).toEqual(answer);
});

test("the review opens after a game, and shows each turn on the board as it was", () => {
  const table = new TestTable({ racks: ["CATO", "X"], bag: "", challenges: "points" });
  table.play(0, "8H", "TOC");
  table.act(1, { type: "challenge" });
  table.act(1, { type: "pass" });
  table.play(0, "8H", "CAT");
  expect(table.ask(0, { type: "review", index: 0 })).toEqual({
    refused: "The review opens when the game is over.",
  });
  table.play(1, "I8", "AX");
  table.act(0, { type: "pass" });
  const best = [0, 2, 3, 4].map((index) => table.ask(undefined, { type: "review", index }).best[0]?.word);
  expect(best).toEqual(["COAT", undefined, "COAT", "AX"]);
});

test("alone, each turn is set against the best at once, but only for the player", () => {
  const table = new TestTable({ racks: ["CATO"] });
  table.play(0, "8H", "AT");
  expect(table.ask(0, { type: "review", index: 0 }).best[0].score).toBe(12);
  expect(table.ask(undefined, { type: "review", index: 0 })).toHaveProperty("refused");
});

function botsMove(table, seat, level) {
  return table.rules.bot(level, { seat, shared: table.shared, own: table.own(seat) }, randomFrom(1));
}
const spelled = ({ tiles }) => tiles.map(({ letter }) => letter).join("");

test.each([
  ["easy", "CAT"],
  ["normal", "COAT"],
])("%s plays %s", (level, word) => {
  expect(spelled(botsMove(new TestTable({ racks: ["CATO", "X"] }), 0, level))).toBe(word);
});

test("no bot forms a word that is not to be offered, even as a cross-word", () => {
  const table = new TestTable({ racks: ["CAT", "AD"], bag: "Q" });
  table.play(0, "8H", "CAT");
  for (let seed = 0; seed < 30; seed++) {
    const action = table.rules.bot(
      "random",
      { seat: 1, shared: table.shared, own: table.own(1) },
      randomFrom(seed),
    );
    expect(action.tiles.filter(({ square, letter }) => letter === "A" && [98, 128].includes(square))).toEqual(
      [],
    );
  }
});

test("hard keeps a blank and an S that normal spends, and exchanges a bad rack that normal plays from", () => {
  const rich = new TestTable({ racks: ["CATS?", "X"] });
  expect(
    [botsMove(rich, 0, "normal"), botsMove(rich, 0, "hard")].map((move) => /[S a-z]/.test(spelled(move))),
  ).toEqual([true, false]);
  const poor = new TestTable({ racks: ["ATVVUUW", "X"] });
  expect(["normal", "hard"].map((level) => botsMove(poor, 0, level).type)).toEqual(["play", "exchange"]);
});

test.each([
  ["GOD", "challenge"],
  ["CAT", "play"],
])("a bot answers %s with a %s", (word, type) => {
  const table = new TestTable({ challenges: "turn" });
  table.play(0, "8H", word);
  expect(botsMove(table, 1, "normal").type).toBe(type);
});
