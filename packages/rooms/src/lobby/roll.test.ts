import { expect, test } from "vitest";
import { Roll } from "./roll.ts";

const [ada, bo] = ["Ada", "Bo"].map((name) => ({ id: name, name }));

test("someone in two rooms counts once, and a room that falls silent takes its people off the roll", () => {
  const roll = new Roll();
  roll.hear({ roomId: "table", game: "words", users: [ada] }, 0);
  roll.hear({ roomId: "lobby", game: null, users: [ada, bo, bo] }, 60_000);
  expect(roll.people(60_000)).toEqual([
    { ...bo, game: null },
    { ...ada, game: "words" },
  ]);
  expect(roll.people(100_000).map(({ game }) => game)).toEqual([null, null]);
  expect(roll.people(200_000)).toEqual([]);
});
