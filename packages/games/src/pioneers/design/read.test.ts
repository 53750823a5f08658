import { SkitError } from "@wardroom/skit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { builtIns, readSource } from "../../designs.ts";
import { pioneers } from "../game.ts";
import { handOf } from "../hand.ts";
import { designOf, TestTable } from "../test-table.ts";
import { standardDesign } from "./built-in.ts";

const boxOf = (keys, seats = 4, options = {}) =>
  pioneers.load(pioneers.setup.parse({ seats, options }), designOf(keys)).box(0);
const pieces = (entries) => `structure: { player-built: { ${entries} } }`;
const cards = (entries) => `card: { development: { ${entries} } }`;
const byId = (items, id) => items.find((item) => item.id === id);

function problemWith(keys) {
  try {
    return designOf(keys) && undefined;
  } catch (error) {
    if (error instanceof SkitError) return error.problem;
    throw error;
  }
}

test("a design that leaves everything out is the standard game", () => {
  expect(designOf("")).toEqual(standardDesign());
  expect(designOf("@extend: default.game")).toEqual(standardDesign());
});

test.each([
  ["points-to-wim: 3", "points-to-wim", 'Did you mean "points-to-win"?'],
  ["board: { constructor: 3 }", "constructor", 'There is no key "constructor" here.'],
  ["board: 3", "board", "needs its keys, in braces"],
  ["board: { radius: 9 }", "radius", "from 1 to 8"],
  ["board: { radius: 2.5 }", "radius", "must be a whole number"],
  ["board: { radius: 1 }", "radius", "no room for the set-up of 4 players. Make it larger."],
  ["player-count: 2, set-up: { rounds: 1 }, board: { radius: 1 }", "radius", "Make it larger."],
  ["board: { radius: 2 }", "radius", "It has room for 2 or 3."],
  ['board: { layout: "rendom" }', "layout", 'Did you mean "random"?'],
  ["board: { tokens: { values: [5, 13] } }", "13", "can never roll the token 13"],
  ["board: { tokens: { values: [5, 7] } }", "7", "calls the robber"],
  ["board: { harbours: { count: 16 } }", "count", "room for 15 harbours"],
  ["board: { hexes: { lumber: 0, brick: 0, wool: 0, grain: 0, ore: 0 } }", "hexes", "no hex that yields"],
  ['board: { map: ["?, ?", "?, ?, ?, ?"] }', '"?, ?, ?, ?"', "one hex more or fewer"],
  ['board: { map: ["?, wol 4"] }', '"?, wol', 'Did you mean "wool"?'],
  ['board: { map: ["sea"] }', "map", "no hex that yields"],
  ["large-game: { extra-cards: { knigt: 1 } }", "knigt", 'Did you mean "knight"?'],
  ["hooks: { roll: 3 }", "roll", "must be a func"],
  ["hooks: { roll: func(dice_valu) { return } }", "roll", 'Did you mean "dice_value"?'],
  ["hooks: { roll: func(structure) { return } }", "roll", 'cannot take "structure"'],
  [pieces("city: { cost: { ore: -1 } }"), "ore", '"ore" must be a whole number from 0 to 99.'],
  [pieces("city: { cost: { iron: 1 } }"), "iron", '"iron" is no resource.'],
  [pieces('keep: { upgrades: "Citty" }'), "upgrades", 'no piece called "Citty". Did you mean "City"?'],
  [pieces('keep: { upgrades: "Road" }'), "upgrades", 'position-type "vertex"'],
  [pieces('keep: { upgrades: "Keep" }'), "upgrades", "go round in a circle"],
  [pieces('keep: { name: "CITY" }'), "name", "Two pieces are called"],
  [pieces('keep: { look: "wall" }'), "look", "does not suit"],
  [pieces("settlement: { count: 1 }"), "count", "Set-up takes 2"],
  [pieces("road: { count: 99 }"), "count", "pieces for edges"],
  [cards("wish: { play: None }"), "play", 'There is no key "play" here.'],
  [cards("wish: { cost: { wool: -2 } }"), "wool", "from 0 to 99"],
])("%s is refused, at %s", (keys, culprit, reason) => {
  const problem = problemWith(keys);
  expect(problem.reason).toContain(reason);
  expect([problem.line, keys.slice(problem.column - 1, problem.column - 1 + culprit.length)]).toEqual([
    2,
    culprit,
  ]);
});

test.each([
  ["card: { count: 1 }", 'needs the key "game"'],
  ["rules: { game: {}, gmae: {} }", 'There is no key "gmae" here.'],
])("the file %s is no design", (text, reason) => {
  expect(() => readSource([{ path: "a.skit", text }])).toThrow(reason);
});

test("any value at any key gives a located error, or a design that can be set up", () => {
  const pathsIn = (tree, path) =>
    tree?.constructor === Array || typeof tree !== "object" || !tree || "@func" in tree
      ? [path]
      : [path, ...Object.entries(tree).flatMap(([key, value]) => pathsIn(value, [...path, key]))];
  const paths = pathsIn(builtIns().default.game, []).slice(1);
  const values = [
    "0",
    "1",
    "2",
    "6",
    "-1",
    "1.5",
    "1000",
    '""',
    '"city"',
    '"edge"',
    "true",
    "None",
    "[]",
    "[3]",
    '["?"]',
    "{}",
    "{ a: 1 }",
    "func() { return }",
  ];
  fc.assert(
    fc.property(fc.constantFrom(...paths), fc.constantFrom(...values), (path, value) => {
      const keys = `${path.join(": { ")}: ${value}${" }".repeat(path.length - 1)}`;
      const problem = problemWith(keys);
      if (problem) return void expect(problem).toMatchObject({ file: "test.skit", line: expect.any(Number) });
      const table = new TestTable({ design: designOf(keys), seats: designOf(keys).seats, step: "setUp" });
      expect(table.own().legal.builds[0].spots.length).toBeGreaterThan(0);
    }),
    { numRuns: 300 },
  );
});

test("a new piece takes what it leaves out from default, a name from its id, and a look from its place", () => {
  const box = boxOf(
    pieces(
      'default: { count: 3 }, walled-town: { extends: "CITY", cost: { ore: 5 } }, ford: { position-type: "edge" }',
    ),
  );
  expect(box.pieces.map(({ name, look, count, upgrades }) => [name, look, count, upgrades])).toEqual([
    ["Road", "road", 15, null],
    ["Settlement", "house", 5, null],
    ["City", "city", 4, 1],
    ["Walled Town", "castle", 3, 2],
    ["Ford", "bridge", 3, null],
  ]);
  expect(byId(box.pieces, "walled-town").cost).toEqual(handOf({ ore: 5 }));
});

test("a standard piece keeps what a design leaves out, but a cost is replaced whole", () => {
  expect(byId(boxOf(pieces("city: { cost: { wool: 1 } }")).pieces, "city")).toMatchObject({
    points: 2,
    upgrades: 1,
    cost: handOf({ wool: 1 }),
  });
});

test("count 0 removes something, even from a large game, and every card costs what default says", () => {
  const box = boxOf(
    `${pieces("city: { count: 0 }")}, ${cards("default: { cost: { ore: 2 } }, knight: { count: 0 }, constructor: { cost: { wool: 9 } }")}`,
    6,
  );
  expect([byId(box.pieces, "city"), byId(box.cards, "knight")]).toEqual([undefined, undefined]);
  expect([byId(box.cards, "constructor").count, box.cardCost]).toEqual([1, handOf({ ore: 2 })]);
});

test("an upgrade of an upgrade replaces it, and yields and scores its own numbers", () => {
  const design = designOf(
    pieces('keep: { upgrades: "city", cost: { ore: 5 }, point-value: 3, base-yield: 3 }'),
  );
  const table = new TestTable({ design }).give(0, { ore: 5 });
  table.place(0, "city", table.corner(0, -2, "north")).build(0, "keep", table.corner(0, -2, "north"));
  table.act(0, { type: "end" });
  table.roll(10);
  expect([table.hand(0), table.shared.players[0].points, table.shared.players[0].stock]).toEqual([
    { ore: 3 },
    3,
    [15, 5, 4, 0],
  ]);
});

test("a drawn map keeps what it fixes, deals the rest, and stays the same size for six", () => {
  const map =
    '["?, ?, ?, ?, ?, ?", "?, ?, ore 6, sea, Wool, ?, ?", "?, ?, ?, ?, ?, ?", "?, ?, fallow, ?, ?"]';
  for (const seats of [4, 6]) {
    const { cells, tiles } = boxOf(`board: { map: ${map} }`, seats, { seed: seats }).island;
    expect(cells.every(({ q }) => Number.isInteger(q))).toBe(true);
    expect([tiles.length, tiles[8], tiles[9].terrain, tiles[20]]).toEqual([
      23,
      { terrain: "ore", token: 6 },
      "wool",
      { terrain: "fallow", token: 0 },
    ]);
  }
});

test("a design's settings are a table's defaults, and the host's options override them", () => {
  const keys = 'points-to-win: 15, robber: { friendly: true }, board: { radius: 4, layout: "beginner" }';
  expect(boxOf(keys).choices).toMatchObject({ pointsToWin: 15, friendlyRobber: true, map: "beginner" });
  expect(boxOf(keys).island.tiles).toHaveLength(37);
  expect(boxOf(keys, 4, { pointsToWin: 8, friendlyRobber: false }).choices).toMatchObject({
    pointsToWin: 8,
    friendlyRobber: false,
  });
});

test("the Silicon names replace the standard ones and nothing else", () => {
  const [classic, silicon] = ["classic", "silicon"].map((names) =>
    boxOf('names: { wool: "fleece" }', 4, { names }),
  );
  expect(silicon.names).toMatchObject({ lumber: "CPU", wool: "fleece", robber: "hacker" });
  expect([...silicon.pieces, silicon.cards[0], silicon.longestRoad].map(({ name }) => name)).toEqual([
    "Network",
    "Server",
    "Database",
    "White Hat",
    "Longest Path",
  ]);
  const wordless = (box) =>
    JSON.stringify(box, (key, value) => (["name", "names", "description"].includes(key) ? undefined : value));
  expect(wordless(silicon)).toBe(wordless(classic));
});
