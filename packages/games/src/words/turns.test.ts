import { expect, test } from "vitest";
import { standardKit } from "./design.ts";
import { judge } from "./judge.ts";
import { wholeSet } from "./kit.ts";
import { designOf, TestTable } from "./test-table.ts";

const PASS = { type: "pass" };
const CHALLENGE = { type: "challenge" };
const sorted = (tiles) => [...tiles].sort().join("");

/** CAT lies from H8 to J8, for 10, and seat 1 is to move. */
function afterCat(arrangement) {
  const table = new TestTable(arrangement);
  table.play(0, "8H", "CAT");
  return table;
}

test("the set has 100 tiles, worth 187", () => {
  const { letters } = standardKit();
  expect([
    wholeSet(standardKit()).length,
    letters.reduce((sum, { count, value }) => sum + count * value, 0),
  ]).toEqual([100, 187]);
});

test.each(["8F", "8G", "8H", "H6", "H8"])(
  "1: a first word from %s covers the centre, and is doubled",
  (at) => {
    expect(new TestTable().play(0, at, "CAT")).toEqual([`P0 plays CAT at ${at} for 10 points.`]);
  },
);

test.each([
  ["8I", "CAT", "The first word must cover H8."],
  ["8H", "A", "A word has two letters or more."],
  ["8H", "CA.T", "The tiles must leave no gap."],
  ["8H", "CAX", "You do not have those tiles."],
  ["8H", "CAt", "You do not have those tiles."],
  ["8H", "GOD", "GOD is not in the word list."],
  ["8H", "", "Put down a tile first."],
])("1, 2, 7: a first play of %s %s is refused, and changes nothing", (at, word, reason) => {
  expect(() => new TestTable().play(0, at, word)).toThrow(reason);
});

test.each([
  [
    [
      [112, "A"],
      [128, "T"],
    ],
    "one line",
  ],
  [
    [
      [112, "A"],
      [112, "T"],
    ],
    "H8 is taken.",
  ],
  [
    [
      [112, "A"],
      [225, "T"],
    ],
    "off the board",
  ],
  [
    [
      [119, "A"],
      [120, "T"],
    ],
    "one line",
  ],
])("2: the tiles %j are refused", (tiles, reason) => {
  expect(() =>
    new TestTable().act(0, { type: "play", tiles: tiles.map(([square, letter]) => ({ square, letter })) }),
  ).toThrow(reason);
});

test("2: a word is the whole run, with the tiles that touch either end, and must touch the board", () => {
  const table = afterCat();
  expect(() => table.play(1, "8K", "AX")).toThrow("CATAX is not in the word list.");
  expect(() => table.play(1, "8F", "OX")).toThrow("OXCAT is not in the word list.");
  expect(() => table.play(1, "1A", "OX")).toThrow("must touch a tile");
  expect(() => table.play(0, "8K", "S")).toThrow("It is not your turn.");
  expect(table.play(1, "8K", "S")).toEqual(["P1 plays CATS at 8H for 6 points."]);
});

test("3: every cross-word counts, also for a single tile and for a blank", () => {
  const table = afterCat();
  expect(() => table.play(1, "9H", "OX")).toThrow("CO is not in the word list.");
  table.play(1, "J8", "TO");
  const wordsOf = (letter) =>
    judge(table.kit, table.state.board, table.tiles("9I", letter)).words.map(({ word, score }) => [
      word,
      score,
    ]);
  expect(wordsOf("D")).toEqual([
    ["DO", 5],
    ["AD", 5],
  ]);
  expect(wordsOf("d")).toEqual([
    ["dO", 1],
    ["Ad", 1],
  ]);
  expect(() => table.hold(0, "?").play(0, "9I", "x")).toThrow("XO is not in the word list.");
});

test("4: letter premiums come before word premiums, which multiply, and only new tiles earn them, both ways", () => {
  const design = designOf('premiums: [".....", ".....", "tDT..", "D....", "....."], start: "A3"');
  const table = new TestTable({ design });
  table.play(0, "3A", "CAT");
  expect(table.play(1, "3A", "CATS")).toEqual(["P1 plays CATS at 3A for 6 points."]);
  expect(table.scores[0]).toBe((3 * 3 + 1 + 1) * 2 * 3);
  const { words, score } = judge(table.kit, table.state.board, table.tiles("4A", "OX"));
  expect([words.map((each) => each.score), score]).toEqual([[18, 8, 9], 35]);
});

test("5: a blank scores 0 for ever, and its letter is fixed", () => {
  const table = new TestTable({ racks: ["?ATSDOG", "OXAETS?"] });
  expect(() => table.play(0, "8H", "?AT")).toThrow("A blank must stand for");
  expect(() => table.play(0, "8H", "éAT")).toThrow("A blank must stand for");
  table.play(0, "8H", "cAT");
  table.play(1, "8H", "cATS");
  expect([table.scores, table.shared.board[7]]).toEqual([[4, 3], ".......cATS...."]);
});

test("6: the bonus needs a full rack, not the emptying of a short one", () => {
  expect(new TestTable({ racks: ["RETAINS", "X"] }).play(0, "8H", "RETAINS")).toEqual([
    "P0 plays RETAINS at 8H for 66 points.",
  ]);
  expect(new TestTable({ racks: ["CAT", "X"], bag: "" }).play(0, "8H", "CAT")[0]).toContain("for 10 points");
});

test("8: an exchange needs a rack's worth in the bag, and draws before the old tiles go back", () => {
  const exchange = { type: "exchange", tiles: "CATSDOG" };
  expect(() => new TestTable({ bag: "EEEEEE" }).act(0, exchange)).toThrow(
    "An exchange needs 7 tiles in the bag.",
  );
  const table = new TestTable({ bag: "EEEEEEE" });
  expect(() => table.act(0, { type: "exchange", tiles: "CC" })).toThrow("You do not have those tiles.");
  expect(table.act(0, exchange)).toEqual(["P0 exchanges 7 tiles."]);
  expect([table.own(0).rack, sorted(table.state.bag), table.shared.holdings]).toEqual([
    "EEEEEEE",
    "ACDGOST",
    [],
  ]);
});

test.each([1, 2, 3, 4])(
  "9: three scoreless rounds end a game for %i, and each loses their rack's value",
  (seats) => {
    const table = new TestTable({ racks: ["CAT", "X", "Q", "A"].slice(0, seats), ending: "tournament" });
    let turns = 0;
    for (; table.asked.length > 0; turns++) table.act(table.asked[0], PASS);
    expect([turns, table.scores]).toEqual([3 * seats, [-5, -8, -10, -1].slice(0, seats)]);
  },
);

test("9: a score starts the count again, and an exchange does not", () => {
  const table = new TestTable();
  for (const seat of [0, 1, 0, 1]) table.act(seat, PASS);
  table.play(0, "8H", "CAT");
  for (const seat of [1, 0, 1, 0, 1]) table.act(seat, PASS);
  expect(table.act(0, { type: "exchange", tiles: "S" })).toContain("6 turns in a row have scored nothing.");
});

test.each([
  ["classic", [21, -8, -3]],
  ["tournament", [32, 0, 0]],
])("10: the %s ending", (ending, scores) => {
  const table = afterCat({ racks: ["CAT", "X?", "DO"], bag: "", ending });
  expect(table.rules.outcome(table.state)).toEqual({ winners: [0], scores });
  expect(table.shared.holdings[0]).toEqual({ rack: "CAT" });
});

test("equal scores are a draw, and the last player who has not resigned wins", () => {
  const drawn = new TestTable({ racks: ["A", "E"] });
  for (const seat of [0, 1, 0, 1, 0, 1]) drawn.act(seat, PASS);
  expect(drawn.rules.outcome(drawn.state).winners).toEqual([]);
  const table = afterCat({ racks: ["CAT", "X", "Q"] });
  table.resign(1);
  expect(table.asked).toEqual([2]);
  table.resign(0);
  expect(table.shared.step).toEqual({ kind: "over", by: "resignation", winners: [2] });
});

test("11: a bad word stands unless it is challenged before the next move", () => {
  const table = new TestTable({ challenges: "points" });
  table.play(0, "8H", "GOD");
  expect(() => table.act(0, CHALLENGE)).toThrow("There is no play to challenge.");
  table.act(1, PASS);
  expect([table.scores, table.own(0).legal.challenge, table.own(1).legal.challenge]).toEqual([
    [10, 0],
    false,
    false,
  ]);
  expect(() => afterCat().act(1, CHALLENGE)).toThrow("There is no play to challenge.");
});

test("11: a withdrawn play gives its tiles back and frees its premiums", () => {
  const table = new TestTable({ challenges: "points" });
  const bag = sorted(table.state.bag);
  table.play(0, "8H", "GOD");
  expect(table.act(1, CHALLENGE)).toEqual([
    "P1 challenges GOD.",
    "GOD is not in the word list. The play comes off the board.",
  ]);
  expect([table.own(0).rack, sorted(table.state.bag), table.scores, table.state.scoreless]).toEqual([
    "CATSDOG",
    bag,
    [0, 0],
    1,
  ]);
  expect(table.play(1, "8H", "OX")).toEqual(["P1 plays OX at 8H for 18 points."]);
});

test.each([
  ["points", [15, 0], [1]],
  ["turn", [10, 0], [0]],
])("11: a failed challenge, for %s", (challenges, scores, asked) => {
  const table = afterCat({ challenges });
  table.act(1, CHALLENGE);
  expect([table.scores, table.asked, table.own(1).legal.challenge]).toEqual([scores, asked, false]);
});

test("11: any opponent may challenge, and loses their own next turn", () => {
  const table = afterCat({ racks: ["CATS", "X", "Q"], challenges: "turn" });
  expect(() => table.act(2, PASS)).toThrow("It is not your turn.");
  table.act(2, CHALLENGE);
  expect([table.act(1, PASS), table.asked]).toEqual([["P1 passes.", "P2 loses a turn."], [0]]);
});

test.each([
  ["CAT", PASS, [18, -8], []],
  ["CAT", CHALLENGE, [23, -8], []],
  ["TAC", PASS, [18, -8], []],
  ["TAC", CHALLENGE, [0, 0], [1]],
])("11: the last play, %s, can still be challenged: %j", (word, reply, scores, asked) => {
  const table = new TestTable({ racks: ["CAT", "X"], bag: "", challenges: "points" });
  table.play(0, "8H", word);
  expect(() => table.play(1, "I9", "X")).toThrow("Challenge the final play, or let it stand.");
  table.act(1, reply);
  expect([table.scores, table.asked]).toEqual([scores, asked]);
});
