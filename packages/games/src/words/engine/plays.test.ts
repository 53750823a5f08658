import fc from "fast-check";
import { expect, test } from "vitest";
import { judge } from "../judge.ts";
import { BLANK, EMPTY, letterAt, PREMIUMS, tileOf, widthOf, without } from "../kit.ts";
import { kit as standard } from "./fixtures/positions.ts";
import { buildGraph, lexiconOf, listPlays, wordsFrom } from "./index.ts";
import { Ranking } from "./ranking.ts";

/** With these in a list, its alphabet needs a second bank, and the letters below lie on both sides of the join. */
const WIDE_WORDS = ["ABCDEFGHIJKLMNOP", "QRSTUVWXYZÀÁÂÄÅ"];
const LETTERS = ["A", "Z", "É", "Ñ", "Ж"];

const textOf = (units, minLength, maxLength = minLength) =>
  fc.string({ unit: fc.constantFrom(...units), minLength, maxLength, size: "max" });

const cases = fc
  .record({
    width: fc.integer({ min: 5, max: 7 }),
    height: fc.integer({ min: 5, max: 7 }),
    letters: fc.subarray(LETTERS, { minLength: 2, maxLength: 4 }),
    listed: fc.subarray(LETTERS, { minLength: 3 }),
    rackSize: fc.integer({ min: 2, max: 4 }),
    gaps: fc.constantFrom(0, 6, 20, 60),
  })
  .chain(({ width, height, letters, listed, rackSize, gaps }) => {
    const rows = (units) => fc.array(textOf(units, width), { minLength: height, maxLength: height });
    const tiles = [...letters, letters[0].toLowerCase()];
    return fc.record({
      kit: fc.record({
        premiums: rows([..."....", ...Object.keys(PREMIUMS)]),
        start: fc.nat(width * height - 1),
        letters: fc.tuple(
          ...letters.map((letter) => fc.nat(10).map((value) => ({ letter, value, count: 9 }))),
        ),
        blanks: fc.constant(4),
        rackSize: fc.constant(rackSize),
        bonus: fc.nat(50),
      }),
      board: rows(gaps === 0 ? [EMPTY] : [...EMPTY.repeat(gaps), ...tiles]),
      rack: textOf([...letters, BLANK], rackSize - 1, rackSize),
      words: fc
        .tuple(fc.array(textOf(listed, 2, 5), { minLength: 40, maxLength: 150 }), fc.subarray(WIDE_WORDS))
        .map((parts) => parts.flat()),
    });
  });

/** Lays the rack along every line in every way, and keeps what the judge and the list accept. */
function bruteForce({ kit, board, rack, words }) {
  const [width, known, plays] = [widthOf(kit), new Set(words), new Map()];
  const faces = kit.letters.flatMap(({ letter }) => [letter, letter.toLowerCase()]);
  function lay(tiles, left, [square, ...squares]) {
    if (square === undefined) return;
    for (const letter of faces) {
      const rest = without(left, tileOf(letter));
      if (rest === undefined) continue;
      const laid = [...tiles, { square, letter }];
      const { at, word, score, words: formed } = judge(kit, board, laid);
      if (formed?.every(({ word }) => known.has(word.toUpperCase())))
        plays.set(JSON.stringify(laid), { at, word, tiles: laid, score });
      lay(laid, rest, squares);
    }
  }
  const vacant = [...Array(width * board.length).keys()].filter(
    (square) => letterAt(board, square) === EMPTY,
  );
  for (const first of vacant) {
    const onward = vacant.filter((square) => square >= first);
    const inRow = onward.filter((square) => Math.floor(square / width) === Math.floor(first / width));
    const inColumn = onward.filter((square) => square % width === first % width);
    for (const squares of [inRow, inColumn]) lay([], rack, squares);
  }
  return [...plays.values()];
}

test("any kit, list and board get the plays of a brute force, as the judge scores them, best first", () => {
  const lines = (plays) => plays.map((play) => JSON.stringify(play)).sort();
  let total = 0;
  fc.assert(
    fc.property(cases, (given) => {
      const plays = listPlays(given.kit, lexiconOf(buildGraph(given.words)), given.board, given.rack);
      expect(lines(plays)).toEqual(lines(bruteForce(given)));
      expect(plays.every(({ score }, rank) => rank === 0 || score <= plays[rank - 1].score)).toBe(true);
      total += plays.length;
    }),
  );
  expect(total).toBeGreaterThan(1000);
});

test("a word may fill the widest board", () => {
  const word = "ABCDEFGHIJKLMNOPQRSTU";
  const kit = { ...standard, premiums: Array(5).fill(EMPTY.repeat(21)), rackSize: 12 };
  const board = kit.premiums.with(4, "......GHIJKLMNO......");
  const plays = listPlays(kit, lexiconOf(buildGraph([word])), board, "ABCDEFPQRSTU");
  expect(plays).toHaveLength(1);
  expect(plays[0]).toMatchObject({ at: "5A", word, score: judge(kit, board, plays[0].tiles).score });
});

test("a ranking with a limit keeps the start of the whole ranking", () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(12), { size: "medium" }),
      fc.integer({ min: 1, max: 20 }),
      (scores, limit) => {
        const plays = scores.map((score, found) => ({ score, found }));
        const ranking = new Ranking(limit);
        for (const play of plays) if (play.score > ranking.floor) ranking.add(play);
        expect(ranking.bestFirst()).toEqual(plays.toSorted((a, b) => b.score - a.score).slice(0, limit));
      },
    ),
  );
});

test("a rack's words use a blank only where they must, and only for a letter of the kit", () => {
  const lexicon = lexiconOf(buildGraph(["AT", "CAT", "CATS", "TAT", "TÉ", "TACTS"]));
  expect(wordsFrom(standard, lexicon, "TAC?")).toEqual(["AT", "CAT", "CATs", "TAt"]);
});

test("a lexicon has its words and their marks, and nothing else", () => {
  const words = ["CAT", "CATALOGUE", "CUR", "A"];
  const ranked = lexiconOf(buildGraph(words, { common: ["CATALOGUE", "DOG"], unoffered: ["CUR"] }));
  const asked = [...words, "CATA", "CATS", "DOG", "C?T", ""];
  expect(asked.filter(ranked.has)).toEqual(["CAT", "CATALOGUE", "CUR"]);
  expect(asked.filter(ranked.mayOffer)).toEqual(["CAT", "CATALOGUE"]);
  expect(asked.filter(ranked.isCommon)).toEqual(["CATALOGUE"]);
  expect(asked.filter(lexiconOf(buildGraph(words)).isCommon)).toEqual(["CAT", "CUR"]);
  expect(asked.filter(lexiconOf(buildGraph([])).has)).toEqual([]);
});
