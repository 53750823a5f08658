import { expect, test } from "vitest";
import { pioneers } from "./game.ts";
import { TestTable } from "./test-table.ts";

const ROAD = { lumber: 1, brick: 1 };
const SETTLEMENT = { ...ROAD, wool: 1, grain: 1 };
const CITY = { grain: 2, ore: 3 };

function placeAnywhere(table) {
  const { turn } = table.state;
  const [{ piece, spots }] = table.own(turn).legal.builds;
  table.act(turn, { type: "build", piece, spot: spots[0] });
  return turn;
}

test("those who tie for the highest in the roll-off roll again", () => {
  const rules = pioneers.load(pioneers.setup.parse({ seats: 3 }));
  const throws = [35, 0, 35, 1, 2].map((number) => (number + 0.5) / 36);
  const state = rules.setup(() => throws.shift(), 0);
  expect(state.rollOff.map((round) => round.map(({ seat, total }) => [seat, total]))).toEqual([
    [
      [0, 12],
      [1, 2],
      [2, 12],
    ],
    [
      [0, 3],
      [2, 4],
    ],
  ]);
  expect(rules.asks(state).map(({ seat }) => seat)).toEqual([2]);
  expect(rules.opening(state)).toHaveLength(3);
});

test("set-up goes in order and then in reverse, and only the second settlement collects", () => {
  const table = new TestTable({ seats: 3, step: "setUp" });
  const order = Array.from({ length: 6 }, () => placeAnywhere(table));
  expect(table.shared.players.map(({ resources }) => resources)).toEqual([0, 0, 0]);
  expect(table.build(2, "settlement", table.corner(0, 0, "south")).at(-1)).toBe(
    "P2 collects 1 grain and 1 ore.",
  );
  order.push(2, ...Array.from({ length: 5 }, () => placeAnywhere(table)));
  expect(order).toEqual([0, 0, 1, 1, 2, 2, 2, 2, 1, 1, 0, 0]);
  expect(table.hand(2)).toEqual({ grain: 1, ore: 1 });
  expect([table.asked, table.shared.step]).toEqual([[0], { kind: "roll" }]);
});

test("4: a set-up road touches the settlement just placed", () => {
  const table = new TestTable({ step: "setUp" });
  const [old, ring] = [table.cornersOf(2, -2), table.cornersOf(0, 0)];
  table.place(0, "settlement", old[0]).build(0, "settlement", ring[0]);
  expect(table.own().legal.builds[0].spots).toEqual(
    table.edition.geometry.spots[ring[0]].edges.toSorted((a, b) => a - b),
  );
  expect(() => table.build(0, "road", table.edge(old[0], old[1]))).toThrow(
    "must touch the Settlement that you have just placed",
  );
  expect(() => table.build(0, "settlement", ring[3])).toThrow("Place your Road first.");
});

test("4: no road continues through an opponent's building, but one may through your own", () => {
  const table = new TestTable().give(0, ROAD);
  const ring = table.cornersOf(0, 0);
  table.road(0, ring.slice(0, 3)).place(1, "settlement", ring[2]).place(0, "settlement", ring[0]);
  expect(() => table.build(0, "road", table.edge(ring[2], ring[3]))).toThrow(
    "cannot pass an opponent’s building",
  );
  expect(table.own().legal.builds[0].spots).not.toContain(table.edge(ring[2], ring[3]));
  expect(table.build(0, "road", table.edge(ring[0], ring[5]))).toEqual(["P0 builds a Road."]);
});

test("a settlement needs its cost, a road, and a corner next to no building", () => {
  const table = new TestTable();
  const ring = table.cornersOf(0, 0);
  table.road(0, ring.slice(0, 3)).place(0, "settlement", ring[0]);
  expect(() => table.build(0, "settlement", ring[2])).toThrow(
    "You need 1 lumber, 1 brick, 1 wool and 1 grain",
  );
  table.give(0, SETTLEMENT);
  expect(() => table.build(0, "settlement", ring[1])).toThrow("next to another building");
  expect(() => table.build(0, "settlement", ring[4])).toThrow("must touch a Road of yours");
  expect(() => table.build(0, "settlement", 9999)).toThrow("needs a corner");
  expect(() => table.act(0, { type: "build", piece: 3, spot: ring[2] })).toThrow("no such piece");
  expect(() => table.build(1, "settlement", ring[2])).toThrow("It is not your turn.");
  table.build(0, "settlement", ring[2]);
  expect(table.shared.players[0]).toMatchObject({ points: 2, resources: 0, stock: [13, 3, 4] });
});

test("6: a city replaces a settlement, which returns to stock, and its cost returns to the bank", () => {
  const table = new TestTable().give(0, CITY);
  const ring = table.cornersOf(0, 0);
  table.place(0, "settlement", ring[0]).place(1, "settlement", ring[2]);
  for (const corner of [ring[2], ring[4]])
    expect(() => table.build(0, "city", corner)).toThrow("must replace a Settlement of yours");
  table.build(0, "city", ring[0]);
  expect(table.shared.players[0]).toMatchObject({ points: 2, stock: [15, 5, 3] });
  expect(Object.values(table.shared.bank)).toEqual([19, 19, 19, 19, 19]);
});

test("a piece that has run out cannot be built", () => {
  const table = new TestTable().give(0, CITY);
  table.place(0, "settlement", table.corner(0, 0, "north")).player(0).stock[table.piece("city")] = 0;
  expect(table.own().legal.builds).toEqual([]);
  expect(() => table.build(0, "city", table.corner(0, 0, "north"))).toThrow("You have no City left");
});

test("placements and bank trades are taken back one by one, to exactly where they began", () => {
  const table = new TestTable().give(0, { ...SETTLEMENT, grain: 3, ore: 2, wool: 5 });
  const ring = table.cornersOf(0, 0);
  table.road(0, ring.slice(0, 2));
  const before = { ...table.shared, latest: null };
  table.build(0, "settlement", ring[1]);
  table.act(0, { type: "exchange", give: { wool: 4 }, get: { ore: 1 } });
  table.build(0, "city", ring[1]);
  expect(() => table.act(1, { type: "takeBack" })).toThrow("nothing that can still be taken back");
  for (let left = 3; left > 0; left--) table.act(0, { type: "takeBack" });
  expect({ ...table.shared, latest: null }).toEqual(before);
  expect(table.own().legal.takeBack).toBe(false);
});

test.each([[{ type: "buy" }], [{ type: "offer", give: { ore: 1 }, get: { brick: 1 } }], [{ type: "end" }]])(
  "a placement cannot be taken back after %j",
  (action) => {
    const table = new TestTable().give(0, { ...SETTLEMENT, ore: 1 });
    const ring = table.cornersOf(0, 0);
    table.road(0, ring.slice(0, 2)).build(0, "road", table.edge(ring[1], ring[2]));
    table.act(0, action);
    expect(() => table.act(0, { type: "takeBack" })).toThrow("nothing that can still be taken back");
  },
);

test("a set-up road can be taken back until the next player places, and a settlement's cards go back with it", () => {
  const table = new TestTable({ seats: 2, step: "setUp" });
  for (let left = 4; left > 0; left--) placeAnywhere(table);
  const before = structuredClone(table.state.players);
  table.build(1, "settlement", table.corner(0, 0, "south"));
  placeAnywhere(table);
  expect(table.rules.asks(table.state)).toMatchObject([{ seat: 0 }, { seat: 1, optional: true }]);
  for (let left = 2; left > 0; left--) table.act(1, { type: "takeBack" });
  expect([table.asked, table.state.players]).toEqual([[1], before]);
  for (let left = 3; left > 0; left--) placeAnywhere(table);
  expect(table.own(1).legal.takeBack).toBe(false);
});

test.each([0, 1, 15])("nobody can hold a table up by taking placement %i back for ever", (placement) => {
  const table = new TestTable({ step: "setUp" });
  for (let left = placement; left > 0; left--) placeAnywhere(table);
  let times = 0;
  for (placeAnywhere(table); table.own().legal.takeBack && times < 200; placeAnywhere(table)) {
    table.act(0, { type: "takeBack" });
    times++;
  }
  expect(times).toBe(100);
  expect(() => table.act(0, { type: "takeBack" })).toThrow("at most 100");
});
