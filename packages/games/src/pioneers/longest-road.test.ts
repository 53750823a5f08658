import fc from "fast-check";
import { expect, test } from "vitest";
import positions from "./fixtures/longest-road.json" with { type: "json" };
import { longestRoad } from "./index.ts";
import { TestTable } from "./test-table.ts";

test("every known position has its known length", () => {
  const numbers = new Map();
  const numberOf = (vertex) => numbers.get(vertex) ?? numbers.set(vertex, numbers.size).get(vertex);
  const lengths = positions.cases.map(({ id, roads, opponentBuildings }) => [
    id,
    longestRoad(
      roads.map((ends) => ends.map(numberOf)),
      new Set(opponentBuildings.map(numberOf)),
    ),
  ]);
  expect(lengths.length).toBeGreaterThan(100);
  expect(lengths).toEqual(positions.cases.map(({ id, longest }) => [id, longest]));
});

test("on any graph it agrees with trying every route from every vertex", () => {
  function everyRoute(roads, blocked) {
    const from = (vertex, left) =>
      Math.max(
        0,
        ...left.flatMap(([one, other], index) => {
          if (one !== vertex && other !== vertex) return [];
          const next = one === vertex ? other : one;
          return 1 + (blocked.has(next) ? 0 : from(next, left.toSpliced(index, 1)));
        }),
      );
    return Math.max(0, ...roads.flat().map((vertex) => from(vertex, roads)));
  }
  const vertex = fc.integer({ min: -2, max: 4 });
  fc.assert(
    fc.property(
      fc.array(fc.tuple(vertex, vertex), { maxLength: 7 }),
      fc.array(vertex, { maxLength: 2 }),
      (roads, blocked) => {
        expect(longestRoad(roads, new Set(blocked))).toBe(everyRoute(roads, new Set(blocked)));
      },
    ),
  );
});

const ROAD = { lumber: 1, brick: 1 };
const SETTLEMENT = { ...ROAD, wool: 1, grain: 1 };

/** The corners along the top of a row of hexes, from the west. */
function ridge(table, r, fromQ, roads) {
  const corners = [table.corner(fromQ, r, "north-west")];
  for (let q = fromQ; corners.length <= roads; q++)
    corners.push(table.corner(q, r, "north"), table.corner(q, r, "north-east"));
  return corners.slice(0, roads + 1);
}

/** Seat 1 holds the award, with a road along the middle row that seat 0 can cut after `cutAfter` roads. */
function cuttable(length, cutAfter, others = {}) {
  const table = new TestTable().give(0, SETTLEMENT);
  const corners = ridge(table, 0, -2, length);
  const cut = corners[cutAfter];
  table
    .road(1, corners)
    .road(0, [cut, table.edition.geometry.spots[cut].corners.find((each) => !corners.includes(each))]);
  if (others[2]) table.road(2, ridge(table, -2, 0, others[2]));
  if (others[3]) table.road(3, ridge(table, 2, -2, others[3]));
  table.state.longestRoad = 1;
  return { table, log: table.build(0, "settlement", cut) };
}

test("1: a road that ends at an opponent's building counts, at both ends", () => {
  const table = new TestTable();
  const corners = ridge(table, 0, -2, 5);
  table.road(0, corners).place(1, "settlement", corners[0], corners[5]);
  expect(table.shared.players[0].roadLength).toBe(5);
});

test("1: a ring of six with one opponent on it is still six", () => {
  const table = new TestTable();
  const ring = table.cornersOf(0, 0);
  table.road(0, [...ring, ring[0]]).place(1, "settlement", ring[2]);
  expect(table.shared.players[0].roadLength).toBe(6);
});

test("2: a settlement cuts an opponent's road, and the award moves", () => {
  const { table, log } = cuttable(7, 3, { 2: 5 });
  expect(table.shared.players[1].roadLength).toBe(4);
  expect(table.shared.longestRoad).toBe(2);
  expect(log).toEqual(["P0 builds a Settlement.", "P2 takes Longest Road."]);
});

test.each([
  ["the holder keeps it while tied for longest", 7, 2, { 2: 5, 3: 5 }, 1],
  ["nobody holds it if others tie for the lead", 7, 2, { 2: 6, 3: 6 }, null],
  ["nobody holds it if nobody has 5", 7, 3, { 2: 4 }, null],
])("3: after a cut %s", (_, length, cutAfter, others, holder) => {
  const { table } = cuttable(length, cutAfter, others);
  expect(table.shared.longestRoad).toBe(holder);
  expect(table.shared.players.map(({ points }) => points)).toEqual([1, holder === 1 ? 2 : 0, 0, 0]);
});

test("taking the cut back restores the road and the award", () => {
  const { table } = cuttable(7, 3, { 2: 6, 3: 6 });
  table.act(0, { type: "takeBack" });
  expect([table.shared.longestRoad, table.shared.players[1].roadLength]).toEqual([1, 7]);
});

test("12: the road award needs 5, and passes only to strictly more", () => {
  const table = new TestTable().give(0, { lumber: 4, brick: 4 });
  const corners = ridge(table, 0, -2, 7);
  const extend = (length) => table.build(0, "road", table.edge(corners[length - 1], corners[length]));
  table.road(0, corners.slice(0, 4));
  extend(4);
  expect(table.shared.longestRoad).toBe(null);
  table.road(1, ridge(table, 2, -2, 5)).state.longestRoad = 1;
  extend(5);
  expect(table.shared.longestRoad).toBe(1);
  extend(6);
  expect(table.shared.longestRoad).toBe(0);
});
