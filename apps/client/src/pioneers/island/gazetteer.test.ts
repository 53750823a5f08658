import { geometryOf } from "@wardroom/games/pioneers";
import { expect, test } from "vitest";
import { Gazetteer } from "./gazetteer.ts";

const geometry = geometryOf([
  { q: 0, r: 0 },
  { q: 1, r: 0 },
  { q: 0, r: 1 },
]);
const [west, east] = geometry.hexes;
const spots = geometry.spots.map((_, spot) => (spot === west.corners[1] ? { seat: 0, piece: 0 } : null));
const gazetteer = new Gazetteer(
  geometry,
  {
    names: { ore: "storage", wool: "power", fallow: "DarkNet", harbour: "vendor", robber: "hacker" },
    pieces: [{ name: "Server" }],
  },
  {
    tiles: [
      { terrain: "ore", token: 10 },
      { terrain: "wool", token: 2 },
      { terrain: "fallow", token: 0 },
    ],
    harbours: [{ edge: east.edges[1], resource: "ore", rate: 2 }],
    spots,
    robber: 2,
  },
  ["Ada", "Bo"],
);
const named = (kind, id, seat = 0) => gazetteer.target({ kind, id, label: "It", seat });

test("a corner is named by its land, its coast, its harbour and its bearing", () => {
  expect([named("spot", west.corners[2]), named("spot", east.corners[1])]).toEqual([
    "It at storage 10, power 2, DarkNet with the hacker; south-east corner of A1",
    "It at power 2, coast, 2:1 storage vendor; north-east corner of A2",
  ]);
});

test("an edge says where it leads, from the builder's own pieces", () => {
  expect(named("spot", west.edges[0])).toBe(
    "It at storage 10, coast; north-east edge of A1; leads to storage 10, coast",
  );
  expect(named("spot", west.edges[0], 1)).toContain("leads to Ada’s Server");
});

test("a hex says whose buildings it touches", () => {
  expect([named("hex", 1), named("hex", 2)]).toEqual([
    "It at power 2; A2; touches Ada’s Server",
    "It at DarkNet with the hacker; B1; touches nobody",
  ]);
});

test("no two spots have the same bearing", () => {
  expect(new Set(spots.map((_, spot) => gazetteer.bearing(spot))).size).toBe(spots.length);
});
