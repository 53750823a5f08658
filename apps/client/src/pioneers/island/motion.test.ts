import { expect, test } from "vitest";
import { Chart } from "../art/chart.ts";
import { momentOf, motionsBetween } from "./motion.ts";
import { stampsOf } from "./stamps.ts";

const chart = new Chart(
  {
    cells: [
      { q: 0, r: 0 },
      { q: 1, r: 0 },
    ],
    harbours: [],
  },
  { count: 2, sides: 6, robber: 7 },
);
const PIECES = [{ look: "house" }, { look: "city" }];
const [ORE, WOOL, DESERT] = [
  { terrain: "ore", token: 6 },
  { terrain: "wool", token: 9 },
  { terrain: "fallow", token: 0 },
];
const START = {
  tiles: [ORE, WOOL],
  spots: [{ seat: 0, piece: 0 }],
  robber: 0,
  targets: [],
  lit: [],
  tokenScale: 1,
};

const stamps = (change) => stampsOf(chart, PIECES, { ...START, ...change });
const motions = (change) => motionsBetween(stamps({}), stamps(change));
const told = (change) =>
  motions(change).map(
    ({ manner, from, to }) => `${manner}: ${from?.art.key ?? "nothing"} to ${to?.art.key ?? "nothing"}`,
  );

test("targets, a ghost and a zoom move nothing", () => {
  const ghost = { kind: "spot", id: 0, seat: 0, piece: 1 };
  expect(told({ targets: [ghost], ghost, tokenScale: 1.3 })).toEqual([]);
});

test("a city drops in as its settlement goes", () => {
  expect(told({ spots: [{ seat: 0, piece: 1 }] })).toEqual([
    "drop: house-0-0 to nothing",
    "drop: nothing to city-0-0",
  ]);
});

test("the robber slides from one hex to the other", () => {
  const slide = motions({ robber: 1 }).find(({ manner }) => manner === "slide");
  const across = [0, 0.5, 1].map((progress) => Math.round(momentOf(slide, progress).x - slide.from.x));
  expect(across).toEqual([0, 87, 173]);
});

test("a changed tile flips with its token, and shows its new face halfway", () => {
  const change = { tiles: [ORE, DESERT] };
  expect(told(change)).toEqual(["flip: wool to fallow", "flip: token-9-4-false to nothing"]);
  const [tile] = motions(change);
  expect([0.4, 0.6].map((progress) => momentOf(tile, progress).art.key)).toEqual(["wool", "fallow"]);
});

test("a roll lights its hexes, but strikes out the robber's", () => {
  expect(told({ lit: [0, 1] })).toEqual([
    "fade: nothing to blocked",
    "fade: nothing to lit",
    "fade: nothing to struck-out",
    "fade: nothing to called-token-9-4-false",
  ]);
});
