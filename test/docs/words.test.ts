import { readFileSync } from "node:fs";
import { randomFrom } from "@wardroom/games";
import { builtIns, EXAMPLES, readSource } from "@wardroom/games/designs";
import { lexiconOf, listPlays, makePuzzle, tilesOn, wholeSet, without, words } from "@wardroom/games/words";
import { expect, test } from "vitest";
import { randomGame } from "../support/random-game.ts";
import { defaultGraph } from "../support/words.ts";

const page = readFileSync(new URL("../../docs/words.md", import.meta.url), "utf8");
const sources = [
  { title: "the standard game", source: [{ path: "a.skit", text: "a: { words: {} }" }] },
  { title: "the manual's design", source: [{ path: "words.md", text: /```skit\n(.*?)```/s.exec(page)[1] }] },
  ...EXAMPLES.filter(({ game }) => game === "words"),
];

test.each(sources)(
  "$title can be played to its end, and makes puzzles of its own tiles that have a play",
  ({ source }) => {
    const { design } = readSource(source);
    const rules = words.load(words.setup.parse({}), design, defaultGraph());
    const { state } = [...randomGame(rules, 1)].at(-1);
    expect(state.entries.filter(({ kind }) => kind === "play").length).toBeGreaterThan(2);

    const lexicon = lexiconOf(defaultGraph());
    for (const seed of [1, 2, 3]) {
      const { kit, board, rack } = makePuzzle(design, lexicon, randomFrom(seed));
      expect(tilesOn(board)).not.toBe("");
      expect(without(wholeSet(kit), tilesOn(board) + rack)).toBeDefined();
      expect(listPlays(kit, lexicon, board, rack).length).toBeGreaterThan(0);
    }
  },
);

test("the manual names every key of a design", () => {
  expect(Object.keys(builtIns().classic.words).filter((key) => !page.includes(`\`${key}\``))).toEqual([]);
});
