import { expect, test } from "vitest";
import { KINDS } from "../kinds/index.ts";
import { verdictOn } from "./verdict.ts";

const design = (text) => [
  { path: "a.skit", text },
  { path: "spare.skit", text: "not Skit" },
];

test.each(KINDS)("a new $game design is playable", ({ game, template }) => {
  expect(verdictOn({ files: template.files, seed: 1 })).toMatchObject({ deal: { game } });
});

test("a design is dealt for the seats asked for if they can play it, and for its own if not", () => {
  const files = design("a: { game: { player-count: 3 } }");
  expect(verdictOn({ files, seats: 6, seed: 1 }).deal).toMatchObject({
    seats: 6,
    seatCounts: [2, 3, 4, 5, 6],
    used: ["a.skit"],
  });
  expect(verdictOn({ files, seats: 9, seed: 1 }).deal.seats).toBe(3);
});

test("a mistake is a verdict, with its place", () => {
  expect(verdictOn({ files: design("a: {\n game: { bord: {} } }"), seed: 1 })).toMatchObject({
    problem: { file: "a.skit", line: 2, column: 10, reason: expect.stringContaining('"board"') },
  });
});
