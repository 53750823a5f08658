import { expect, test } from "vitest";
import { words } from "./game.ts";
import { designOf, TestTable } from "./test-table.ts";

const PASS = { type: "pass" };
const speed = (more) => new TestTable({ mode: "speed", racks: ["CATSXOG", "", ""], ...more });

test.each([
  [0, 20],
  [10_000, 20],
  [10_001, 16],
  [20_000, 16],
  [20_001, 12],
  [30_000, 12],
  [30_001, 8],
  [40_000, 8],
  [40_001, 4],
  [50_000, 4],
  [50_001, 0],
  [60_000, 0],
])("an answer worth 20 after %i ms scores %i, in a round that began at any time", (ms, points) => {
  const table = speed({ racks: ["CATSXOG"] });
  table.act(0, PASS);
  table.nowMs = 77_000;
  table.act(0, PASS);
  table.state.step.rack = "TAX";
  table.nowMs += ms;
  table.play(0, "8H", "TAX");
  expect(table.shared.rounds[1].answers[0]).toMatchObject({ ms, points, play: { score: 20 } });
  expect(table.scores).toEqual([points]);
});

test("a round closes at 60 s, for everyone at once", () => {
  const table = speed();
  expect(table.rules.asks(table.state).map(({ seat, withinMs }) => [seat, withinMs])).toEqual([
    [0, 60_000],
    [1, 60_000],
    [2, 60_000],
  ]);
  expect([0, 1, 2].map((seat) => table.own(seat).rack)).toEqual(Array(3).fill("CATSXOG"));
});

test("answers stay hidden until the round closes, whatever they are", () => {
  const seen = [
    (table) => table.play(0, "8H", "CAT"),
    (table) => table.play(0, "8H", "GOX"),
    (table) => table.act(0, PASS),
  ].map((answer) => {
    const table = speed();
    return JSON.stringify([answer(table), table.shared, table.own(1), table.own(0).legal]);
  });
  expect(new Set(seen).size).toBe(1);
});

test("a word that is not in the list forfeits the rack, and the best play goes on the board even if it was late", () => {
  const table = speed();
  table.play(0, "8H", "CAT");
  expect(() => table.play(0, "8H", "TAX")).toThrow("It is not your turn.");
  table.play(1, "8H", "GOXT");
  table.nowMs = 55_000;
  expect(table.play(2, "H8", "TAX")).toEqual([
    "P0 played CAT at 8H for 10 points.",
    "P1 played GOXT at 8H, but GOXT is not in the word list.",
    "P2 played TAX at H8 for 0 points.",
  ]);
  expect([table.scores, table.shared.board.map((row) => row[7]).join("")]).toEqual([
    [10, 0, 0],
    ".......TAX.....",
  ]);
  expect(() => table.play(0, "8H", "TO")).toThrow("The next round has not begun.");
  for (const seat of [0, 1, 2]) table.act(seat, PASS);
  expect(table.own(1).rack).toMatch(/^CSOG...$/);
  expect(table.ask(undefined, { type: "review", index: 0 })).toMatchObject({
    best: { 0: { score: 20 } },
    ranks: [expect.any(Number), null, 1],
  });
});

test.each([
  [undefined, 10],
  [3, 3],
])("with rounds set to %s, a game has %i", (rounds, played) => {
  const table = speed({ rounds });
  while (table.asked.length > 0) table.act(table.asked[0], PASS);
  expect([table.shared.rounds.length, table.state.bag.length]).toEqual([played, 100]);
});

test("a round does not wait for someone who has resigned", () => {
  const table = speed();
  table.play(0, "8H", "CAT");
  for (const seat of [1, 2]) table.resign(seat);
  expect([table.shared.step, table.scores]).toEqual([{ kind: "interval", waiting: [0] }, [10, 0, 0]]);
});

test("a single rack is one play, with no clock, after which its rank and the top plays are open", () => {
  const table = new TestTable({ mode: "puzzle", racks: ["CATSXOG"], design: designOf('rack: "catsxog"') });
  expect(table.rules.asks(table.state)[0].withinMs).toBeUndefined();
  expect(table.ask(0, { type: "review", index: 0 })).toEqual({ refused: "There is no such turn." });
  expect(() => table.play(0, "8H", "GOX")).toThrow("GOX is not in the word list.");
  table.nowMs = 1e7;
  expect(table.play(0, "8H", "OX").at(-1)).toBe("P0 finishes with 18 points.");
  // TAX lies over the centre in three ways across and three down.
  expect(table.ask(0, { type: "review", index: 0 })).toMatchObject({
    ranks: [7],
    best: { 0: { word: "TAX" } },
  });
});

test.each([
  [{}, 2, "game"],
  [{ seats: 1 }, 1, "solo"],
  [{ seats: 16 }, 16, "speed"],
  [{ options: { mode: "puzzle" } }, 1, "puzzle"],
])("the set-up %j has %i seats and is a %s", (asked, seats, mode) => {
  const setup = words.setup.parse(asked);
  expect(setup).toMatchObject({ seats, options: { mode } });
  expect(words.setup.parse(setup)).toEqual(setup);
});

test.each([
  { seats: 17 },
  { seats: 0 },
  { seats: 5, options: { mode: "game" } },
  { seats: 2, options: { mode: "solo" } },
])("the set-up %j is refused", (asked) => expect(() => words.setup.parse(asked)).toThrow(/is for .* player/));
