import { expect, test } from "vitest";
import { actionFor, targetsOf } from "./targets.ts";

const box = { names: { robber: "hacker" }, pieces: [{ name: "Road" }, { name: "City" }, { name: "Mill" }] };
const builds = [
  { piece: 0, spots: [60, 61] },
  { piece: 1, spots: [4] },
  { piece: 2, spots: [4, 9] },
];
const shown = (legal, chosen) => targetsOf(box, legal, 0, chosen).map(({ label, id }) => `${label} ${id}`);

test("every affordable spot can be clicked, each as one piece, until a piece is chosen", () => {
  expect(shown({ builds })).toEqual(["Road 60", "Road 61", "City 4", "Mill 9"]);
  expect(shown({ builds }, 2)).toEqual(["Mill 4", "Mill 9"]);
});

test("while your offer is open, only a chosen piece has spots", () => {
  expect(shown({ builds, withdraw: true })).toEqual([]);
  expect(shown({ builds, withdraw: true }, 1)).toEqual(["City 4"]);
});

test("a placement that a card asks for is an answer, and any other is a build", () => {
  const asked = { builds: [], prompt: { kind: "edge", piece: 0, choices: [60] } };
  const [road] = targetsOf(box, asked, 0, undefined);
  expect(actionFor(road, asked)).toEqual({ type: "answer", choice: 60 });
  expect(actionFor(road, { builds })).toEqual({ type: "build", piece: 0, spot: 60 });
});

test("a prompt that is answered in a panel lights nothing on the island", () => {
  expect(shown({ builds: [], prompt: { kind: "victim", choices: [1, 2] } })).toEqual([]);
  expect(shown({ builds: [], prompt: { kind: "robber", choices: [3] } })).toEqual(["The hacker 3"]);
});
