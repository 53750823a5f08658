import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { waysToRoll } from "../box.ts";
import { pioneers } from "../game.ts";
import { geometryOf } from "../geometry.ts";
import { designOf } from "../test-table.ts";
import { tileInWords } from "../wording.ts";
import { coastOf } from "./harbours.ts";

const boxOf = (seats, options, design) =>
  pioneers.load(pioneers.setup.parse({ seats, options }), design).box(0);
const tally = (items) =>
  Object.fromEntries([...new Set(items)].map((item) => [item, items.filter((each) => each === item).length]));
const ofRadius = (radius) => designOf(`player-count: 2, board: { radius: ${radius} }`);
const seed = fc.nat(2 ** 31);

test("the standard island has 19 hexes, 54 corners and 72 edges, of which 30 are coast", () => {
  const geometry = geometryOf(boxOf(4, {}).island.cells);
  expect(
    [geometry.hexes, geometry.corners, geometry.edges, coastOf(geometry)].map(({ length }) => length),
  ).toEqual([19, 54, 72, 30]);
  for (const edge of geometry.edges) {
    const [one, other] = geometry.spots[edge].corners.map((corner) => geometry.spots[corner]);
    expect(Math.hypot(one.x - other.x, one.y - other.y)).toBeCloseTo(1);
  }
});

test("the beginner map is always the same", () => {
  const { island, names } = boxOf(4, { map: "beginner", seed: 77 });
  expect(island.tiles.map((tile) => tileInWords(tile, names)).join(" ")).toBe(
    "ore 10 wool 2 lumber 9 grain 12 brick 6 wool 4 brick 10 grain 9 lumber 11 desert lumber 3 ore 8 " +
      "lumber 8 ore 3 grain 4 wool 5 brick 5 grain 6 wool 11",
  );
  expect(island.cells[island.robber]).toEqual({ q: 0, r: 0 });
  const [one, other] = [1, 2].map((each) => boxOf(6, { map: "beginner", seed: each }).island);
  expect(one).toEqual(other);
});

test.each([
  [4, [3, 4, 5, 4, 3], [4, 3, 1], [1, 2], { any: 4, wool: 1 }, 19],
  [5, [3, 4, 5, 6, 5, 4, 3], [6, 5, 2], [2, 3], { any: 5, wool: 2 }, 24],
])(
  "%i players get their island, tokens, harbours and bank",
  (seats, rows, [many, few, fallow], [rare, common], kinds, bank) => {
    const { island, bankStock } = boxOf(seats, {});
    expect(
      [...new Set(island.cells.map(({ r }) => r))].map(
        (row) => island.cells.filter(({ r }) => r === row).length,
      ),
    ).toEqual(rows);
    expect(tally(island.tiles.map(({ terrain }) => terrain))).toEqual({
      lumber: many,
      wool: many,
      grain: many,
      brick: few,
      ore: few,
      fallow,
    });
    expect(tally(island.tiles.map(({ token }) => token))).toEqual({
      ...{ 0: fallow, 2: rare, 12: rare },
      ...Object.fromEntries([3, 4, 5, 6, 8, 9, 10, 11].map((token) => [token, common])),
    });
    expect(tally(island.harbours.map(({ resource }) => resource))).toEqual({
      lumber: 1,
      brick: 1,
      grain: 1,
      ore: 1,
      ...kinds,
    });
    for (const { resource, rate } of island.harbours) expect(rate).toBe(resource === "any" ? 3 : 2);
    expect([bankStock, island.tiles[island.robber].terrain]).toEqual([bank, "fallow"]);
  },
);

test("even tokens run in a spiral from a corner to the centre, skipping the desert", () => {
  const turned = ({ q, r }, times) => (times === 0 ? { q, r } : turned({ q: -r, r: q + r }, times - 1));
  // prettier-ignore
  const spiral = [[2, 0], [2, -1], [2, -2], [1, -2], [0, -2], [-1, -1], [-2, 0], [-2, 1], [-2, 2], [-1, 2], [0, 2], [1, 1], [1, 0], [1, -1], [0, -1], [-1, 0], [-1, 1], [0, 1], [0, 0]];
  fc.assert(
    fc.property(seed, (each) => {
      const { cells, tiles } = boxOf(4, { seed: each }).island;
      const tokenAt = ({ q, r }) => tiles[cells.findIndex((cell) => cell.q === q && cell.r === r)].token;
      const readings = [0, 1, 2, 3, 4, 5].map((times) =>
        spiral.flatMap(([q, r]) => tokenAt(turned({ q, r }, times)) || []).join(" "),
      );
      expect(readings).toContain("5 2 6 3 8 10 9 12 11 4 8 10 9 4 5 6 3 11");
    }),
  );
});

describe.each([
  ["the standard island", 4, undefined],
  ["the large island", 6, undefined],
  ...[2, 4, 5, 6, 8].map((radius) => [`radius ${radius}`, 2, ofRadius(radius)]),
])("%s", (_, seats, design) => {
  const options = fc.record({
    seed,
    map: fc.constantFrom("random", "beginner"),
    tokens: fc.constantFrom("even", "random"),
    harbours: fc.constantFrom("fixed", "rotated", "shuffled"),
  });

  test("every hex but a desert has a token, no 6 or 8 touches another, and harbours are spread along the coast", () => {
    fc.assert(
      fc.property(options, (chosen) => {
        const { cells, tiles, harbours } = boxOf(seats, chosen, design).island;
        const geometry = geometryOf(cells);
        const isHot = (hex) => [6, 8].includes(tiles[hex].token);
        expect(tiles.filter(({ terrain, token }) => (terrain === "fallow") !== (token === 0))).toEqual([]);
        expect(new Set(tiles.map(({ terrain }) => terrain)).size).toBe(6);
        expect(geometry.hexes.filter(({ neighbours }, hex) => isHot(hex) && neighbours.some(isHot))).toEqual(
          [],
        );

        const coast = coastOf(geometry);
        const places = harbours.map(({ edge }) => coast.indexOf(edge)).sort((a, b) => a - b);
        const gaps = places.map((place, index) => (places[index + 1] ?? places[0] + coast.length) - place);
        expect(places).not.toContain(-1);
        expect(gaps.filter((gap) => gap !== 3 && gap !== 4)).toEqual([]);
        expect(new Set(harbours.flatMap(({ edge }) => geometry.spots[edge].corners)).size).toBe(
          2 * harbours.length,
        );
      }),
      { numRuns: 40 },
    );
  });
});

test("fixed harbours never move, rotated ones keep their order, and shuffled ones their places", () => {
  const variety = (harbours, read) =>
    new Set(
      [1, 2, 3, 4, 5, 6].map((each) => String(boxOf(4, { harbours, seed: each }).island.harbours.map(read))),
    ).size > 1;
  const varies = (harbours) => [
    variety(harbours, ({ edge }) => edge),
    variety(harbours, ({ resource }) => resource),
  ];
  expect(["fixed", "rotated", "shuffled"].map(varies)).toEqual([
    [false, false],
    [true, false],
    [false, true],
  ]);
});

test("on other islands, even tokens are fairer to the resources and the corners than random ones", () => {
  const ways = waysToRoll({ count: 2, sides: 6 });
  const range = (values) => Math.max(...values) - Math.min(...values);
  function unfairness(tokens) {
    const totals = [0, 0];
    for (let each = 0; each < 20; each++) {
      const { cells, tiles } = boxOf(6, { tokens, seed: each }).island;
      const mean = (some) => some.reduce((sum, { token }) => sum + ways[token], 0) / some.length;
      totals[0] += range(
        ["lumber", "brick", "wool", "grain", "ore"].map((kind) =>
          mean(tiles.filter(({ terrain }) => terrain === kind)),
        ),
      );
      const inland = geometryOf(cells).spots.filter(({ hexes }) => hexes.length === 3);
      totals[1] += range(inland.map(({ hexes }) => mean(hexes.map((hex) => tiles[hex]))));
    }
    return totals;
  }
  const [even, random] = [unfairness("even"), unfairness("random")];
  expect(even[0]).toBeLessThan(random[0] / 2);
  expect(even[1]).toBeLessThan(random[1]);
});

test("the game is played on the map that was shown, and a rematch on a new one", () => {
  const rules = pioneers.load(pioneers.setup.parse({ options: { seed: 9, harbours: "rotated" } }));
  const { tiles, harbours } = rules.box(0).island;
  expect(rules.shared(rules.setup(Math.random, 0))).toMatchObject({ tiles, harbours });
  expect(rules.box(1).island.tiles).not.toEqual(tiles);
});
