import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import wordListPath from "word-list";
import { expect, test } from "vitest";
import { judge } from "../judge.ts";
import { squareName } from "../kit.ts";
import { kit, positions } from "./fixtures/positions.ts";
import { buildGraph, lexiconOf, listPlays, MAX_PLAYS_OF_LARGE_RACK, wordsInList } from "./index.ts";

const lexicon = lexiconOf(buildGraph(wordsInList(readFileSync(wordListPath, "utf8"))));
const placed = ({ tiles }) =>
  tiles.map(({ square, letter }) => `${squareName(kit, square)}=${letter}`).join();

test.each(positions)("$id has exactly its known plays and scores", ({ board, rack, ...known }) => {
  const plays = listPlays(kit, lexicon, board, rack);
  const lines = plays.map((play) => `${placed(play)} ${play.score}\n`).sort();
  expect(plays.length).toBe(known.count);
  expect(createHash("sha256").update(lines.join("")).digest("hex")).toBe(known.movesSha256);
  expect(plays[0]?.score ?? null).toBe(known.topScore);
  if (known.best) {
    const { at, word } = plays.find((play) => placed(play) === known.best.placed);
    expect({ at, word }).toEqual({ at: known.best.at, word: known.best.word });
  }
});

test("twelve tiles with four blanks get only their best plays", () => {
  const large = { ...kit, rackSize: 12, blanks: 4 };
  const { board } = positions[3];
  const plays = listPlays(large, lexicon, board, "????AEINRSTL");
  expect(plays.length).toBe(MAX_PLAYS_OF_LARGE_RACK);
  expect(judge(large, board, plays[0].tiles)).toMatchObject(plays[0]);

  const cut = plays.at(-1).score;
  const kept = new Set(plays.map(placed));
  const better = listPlays(large, lexicon, board, "??AEINS").filter(({ score }) => score > cut);
  expect(better.length).toBeGreaterThan(0);
  expect(better.filter((play) => !kept.has(placed(play)))).toEqual([]);
});
