import { expect, test } from "vitest";
import { KINDS } from "../kinds/index.ts";
import { verdictOn } from "./verdict.ts";

const design = (text) => [
  { path: "a.skit", text },
  { path: "spare.skit", text: "not Skit" },
];

const templates = KINDS.flatMap(({ game, templates }) => templates.map((each) => ({ ...each, game })));

test.each(templates)("a new $name design is playable", ({ game, draft }) => {
  expect(verdictOn({ files: draft.files, seed: 1 })).toMatchObject({ deal: { game } });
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

test("a design for the arena is tried by two to four ships", () => {
  const { deal } = verdictOn({ files: design("a: { space: { ships: { mine: {} } } }"), seats: 5, seed: 1 });
  expect(deal).toMatchObject({ seatCounts: [2, 3, 4], seats: 2, box: { ships: [{ key: "mine" }] } });
});

test("a mistake is a verdict, with its place", () => {
  expect(verdictOn({ files: design("a: {\n game: { bord: {} } }"), seed: 1 })).toMatchObject({
    problem: { file: "a.skit", line: 2, column: 10, reason: expect.stringContaining('"board"') },
  });
});
