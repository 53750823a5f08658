import { expect, test } from "vitest";
import { standardDesign } from "./design.ts";
import { words } from "./game.ts";
import { tilesOn, wholeSet } from "./kit.ts";
import { designOf, TEST_GRAPH } from "./test-table.ts";

const SMALL = 'premiums: [". . . . . .", "......", "..D...", "......", "......"]';
const withTiles = (row) => `${SMALL}, tiles: ["......", "......", "${row}", "......", "......"]`;

test("a design that leaves everything out is the standard game", () => {
  expect([designOf(""), designOf("@extend: classic.words")]).toEqual([standardDesign(), standardDesign()]);
});

test("a design sets the board, fixed tiles, the rack and the letters, and its tiles come out of the bag", () => {
  const design = designOf(
    `${withTiles(".CaT..")}, start: "b2", rack: "ñ o?", rack-size: 4, letters: { ñ: { value: 8 }, Q: { count: 0 }, E: { count: 3 } }`,
  );
  expect(design.kit).toMatchObject({
    start: 7,
    rackSize: 4,
    letters: expect.arrayContaining([
      { letter: "Ñ", count: 1, value: 8 },
      { letter: "E", count: 3, value: 1 },
    ]),
  });
  const state = words.load(words.setup.parse({}), design, TEST_GRAPH).setup(Math.random, 0);
  const tiles = [...tilesOn(state.board), ...state.bag, ...state.players.flatMap(({ rack }) => [...rack])];
  expect([state.players[0].rack, state.board[2], tiles.sort()]).toEqual([
    "ÑO?",
    ".CaT..",
    [...wholeSet(design.kit)].sort(),
  ]);
});

test.each([
  ["rack-sise: 3", 'Did you mean "rack-size"?'],
  ["rack-size: 13", "from 2 to 12"],
  ['premiums: ["....", "....", "....", "...."]', "5 to 21 squares a side"],
  ['premiums: [".....", "....", ".....", ".....", "....."]', "This row has 4 squares"],
  ['premiums: ["..x..", ".....", ".....", ".....", "....."]', '"x" is no square'],
  [`${SMALL}, start: "G1"`, 'no square "G1"'],
  [`${SMALL}, tiles: ["......"]`, "There must be 5 rows"],
  [withTiles("..3..."), '"3" is none of'],
  [withTiles("..ZZ.."), 'too few "Z"'],
  [withTiles("abc..."), "too few blanks"],
  [`${withTiles("..Z...")}, rack: "Z"`, 'too few "Z"'],
  ['rack: "AEIOUAEI"', "A rack holds 7"],
  ["letters: { CH: { count: 1 } }", "cannot be a tile"],
  ["letters: { ß: { count: 1 } }", "cannot be a tile"],
  ["letters: { A: { count: -1 } }", "from 0 to 99"],
  ["letters: { A: { points: 1 } }", 'no key "points"'],
  ["letters: { A: 3 }", "needs its keys"],
  [`letters: { ${[..."ABCDEF"].map((letter) => `${letter}: { count: 99 }`)} }`, "at most 500 tiles"],
])("%s is refused", (keys, reason) => {
  expect(() => designOf(keys)).toThrow(reason);
  expect(() => designOf(keys)).toThrow("test.skit:2:");
});

test("a small bag serves everyone in rounds, but only as many racks as it fills in a game", () => {
  const design = designOf(
    `letters: { ${[..."ABCDEFGHIJKLMNOPQRS"].map((letter) => `${letter}: { count: 0 }`)} }`,
  );
  const obstacles = [
    [2, "game"],
    [3, "game"],
    [16, "speed"],
  ].map(([seats, mode]) => words.designs.obstacle(design, seats, { mode }));
  expect(obstacles).toEqual([undefined, "The bag has 20 tiles, which is too few for 3 racks.", undefined]);
});
