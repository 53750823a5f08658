import { expect, test } from "vitest";
import { TestTable } from "../test-table.ts";

/** The share of two-player games that `level` wins, starting every other one. */
function winRate(level, opponent, games) {
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    const table = new TestTable({ seed, round: seed });
    table.playOn([level, opponent]);
    if (table.rules.outcome(table.state).winners.includes(0)) wins++;
  }
  return wins / games;
}

test("hard beats random in 95% of a thousand games", () => {
  expect(winRate("hard", "random", 1000)).toBeGreaterThanOrEqual(0.95);
});

test.each([
  ["easy", "random"],
  ["normal", "easy"],
  ["hard", "normal"],
])("%s beats %s", (level, below) => {
  expect(winRate(level, below, 300)).toBeGreaterThan(0.55);
});

test("random picks evenly among moves, not among cards", () => {
  const table = new TestTable({ hands: ["5H 5H 2S 9D"], chips: [[1, 86, 47]] });
  const counts = new Map();
  for (let pick = 0; pick < 4000; pick++) {
    const { type, square } = table.choice("random");
    counts.set(square ?? type, (counts.get(square ?? type) ?? 0) + 1);
  }
  expect([...counts.keys()].sort()).toEqual([44, 68, 95, "swap"]);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

test("a seed repeats a game", () => {
  const [first, second] = [new TestTable({ seed: 7 }), new TestTable({ seed: 7 })];
  for (const table of [first, second]) table.playOn(["hard", "easy"]);
  expect(first.state).toEqual(second.state);
});

const FOUR = [40, 41, 42, 43];
const FIVE = [71, 72, 73, 74, 75];

test.each([
  ["wins with a jack", { hands: ["2S JC"], chips: [FOUR], locked: [FIVE] }, { card: "JC", square: 44 }],
  [
    "wins with the plain card if it can",
    { hands: ["JC 5H"], chips: [FOUR], locked: [FIVE] },
    { card: "5H", square: 44 },
  ],
  [
    "blocks a win with a jack",
    { hands: ["2S JC"], chips: [[], FOUR], locked: [[], FIVE] },
    { card: "JC", square: 44 },
  ],
  ["breaks up four in a line", { hands: ["2S JS"], chips: [[], FOUR], locked: [[], FIVE] }, { card: "JS" }],
  ["keeps a jack on a quiet board", { hands: ["JC 2S"] }, { card: "2S" }],
  ["finishes a first sequence with a jack", { hands: ["2S JC"], chips: [FOUR] }, { card: "JC", square: 44 }],
  [
    "keeps a wild jack that would only make four",
    { hands: ["JC 2S"], chips: [FOUR.slice(1)] },
    { card: "2S" },
  ],
  ["swaps a dead card first", { hands: ["2S 5H"], chips: [[44], [68]] }, { type: "swap", card: "5H" }],
])("hard %s", (_, arrangement, action) => {
  expect(new TestTable(arrangement).choice("hard")).toMatchObject(action);
});
