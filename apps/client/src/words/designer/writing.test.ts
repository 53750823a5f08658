import { readSource } from "@wardroom/games/designs";
import { PREMIUMS, widthOf } from "@wardroom/games/words";
import fc from "fast-check";
import { expect, test } from "vitest";
import { painted, resized, squaresBetween, startOf } from "./painting.ts";
import { inOrder, readSketch, standardSketch } from "./sketch.ts";
import { writeSketch } from "./writing.ts";

const EMPTY_DESIGN = "a: {\n  words: {}\n}\n";
const BASE = "base: { bonus: 20, letters: { A: { count: 5, value: 2 }, Ñ: { count: 2, value: 8 } } }";
const filesOf = (text) => [
  { path: "a.skit", text },
  { path: "base.skit", text: BASE },
];

const withLetter = (letter, keys) => (sketch) => {
  const old = sketch.letters.find((each) => each.letter === letter) ?? { letter, count: 1, value: 1 };
  return {
    ...sketch,
    letters: inOrder([...sketch.letters.filter((each) => each !== old), { ...old, ...keys }]),
  };
};
const withKeys = (keys) => (sketch) => ({ ...sketch, ...keys });
const withBrush =
  (square, brush, mirror = "off") =>
  (sketch) =>
    painted(sketch, square % sketch.premiums.join("").length, brush, mirror);

function edit(text, change) {
  const before = readSketch(filesOf(text));
  const { files, lost } = writeSketch(filesOf(text), before, change(before));
  return { text: files[0].text, lost };
}

const side = fc.integer({ min: 5, max: 21 });
const brushes = fc.oneof(
  fc.constantFrom(...Object.keys(PREMIUMS)).map((mark) => ({ kind: "premium", mark })),
  fc.constantFrom(..."AEQeÑ.").map((letter) => ({ kind: "tile", letter })),
  fc.constant({ kind: "start" }),
);
const changes = fc.oneof(
  fc
    .tuple(fc.nat(440), brushes, fc.constantFrom("off", "sides", "corners", "eight"))
    .map((stroke) => withBrush(...stroke)),
  fc.tuple(side, side).map(
    ([width, height]) =>
      (sketch) =>
        resized(sketch, width, height),
  ),
  fc
    .tuple(fc.constantFrom(..."ABÑЖ"), fc.constantFrom("count", "value"), fc.constantFrom(0, 1, 2, 3, 9))
    .map(([letter, key, number]) => withLetter(letter, { [key]: number })),
  fc
    .constantFrom(
      { bonus: 50 },
      { bonus: 0 },
      { rack: "" },
      { rack: "AB?" },
      { rackSize: 7 },
      { rackSize: 3 },
      { blanks: 0 },
    )
    .map(withKeys),
);
const IMPORT = "@import ./base as base\n";
const STARTS = [
  EMPTY_DESIGN,
  "a: { words: { bonus: 5, letters: { b: { count: 1 }, }, }, }",
  "// one\na: { words: { // two\n  bonus: 5, // three\n  // four\n  rack: 'AB' // five\n} }",
  `${IMPORT}a: { words: base }`,
  `${IMPORT}a: { words: { letters: base.letters, bonus: base.bonus * 2 } }`,
  `${IMPORT}a: { words: { @extend: base } }`,
  `${IMPORT}a: { words: { @extend: { value: base, explicit-overwrite-only: true } } }`,
  "a: { @extend: classic }",
  "a: classic",
];

test("whatever the designer writes reads back as the same design, and keeps every comment", () => {
  const comments = (text) => text.match(/\/\/.*/g);
  fc.assert(
    fc.property(
      fc.constantFrom(...STARTS),
      fc.array(changes, { minLength: 1, maxLength: 8 }),
      (start, steps) => {
        let files = filesOf(start);
        let sketch = readSketch(files);
        for (const step of steps) {
          const next = step(sketch);
          ({ files } = writeSketch(files, sketch, next));
          sketch = readSketch(files);
          expect(sketch).toEqual(next);
        }
        expect(comments(files[0].text)).toEqual(comments(start));
        expect(files[1].text).toBe(BASE);
      },
    ),
  );
});

test("it writes only what differs from the standard game, and the rules read that as it was drawn", () => {
  const change = (sketch) =>
    [
      (each) => resized(each, 5, 5),
      withBrush(0, { kind: "premium", mark: "Q" }, "corners"),
      withBrush(6, { kind: "start" }),
      withBrush(7, { kind: "tile", letter: "ñ" }),
      withLetter("Ñ", { value: 8 }),
      withLetter("Z", { count: 0 }),
      withKeys({ rack: "AB?" }),
    ].reduce((so, step) => step(so), sketch);
  const { text } = edit(EMPTY_DESIGN, change);
  expect(text).toBe(`a: {
  words: {
    premiums: [
      "Q . . . Q",
      ". d . d .",
      ". . D . .",
      ". d . d .",
      "Q . . . Q"
    ],
    start: "B2",
    tiles: [
      ". . . . .",
      ". . ñ . .",
      ". . . . .",
      ". . . . .",
      ". . . . ."
    ],
    rack: "AB?",
    letters: {
      Ñ: { count: 1, value: 8 },
      Z: { count: 0 }
    }
  }
}
`);
  const { premiums, tiles, letters, rack } = change(standardSketch());
  const { design } = readSource(filesOf(text));
  expect(design).toMatchObject({ kit: { premiums, start: 6 }, board: tiles, rack });
  expect(inOrder(design.kit.letters)).toEqual(letters.filter(({ count }) => count > 0));
});

test("a key that goes back to the standard is taken out again", () => {
  const { text } = edit(EMPTY_DESIGN, (sketch) =>
    withLetter("A", { count: 1, value: 4 })({ ...sketch, bonus: 1 }),
  );
  expect(edit(text, standardSketch).text).toBe(EMPTY_DESIGN);
});

const ROWS = 'a: { words: { premiums: [\n"T....", // corner\n".....", ".....", ".....", "....."] } }';

test("a stroke changes only its row, in that row's style", () => {
  expect(edit(ROWS, withBrush(1, { kind: "premium", mark: "d" }))).toEqual({
    text: ROWS.replace("T.", "Td"),
    lost: [],
  });
});

test.each([
  ["a sum", "a: { words: { bonus: 2 * 10 } }", withKeys({ bonus: 50 }), "2 * 10"],
  [
    "a reference",
    `${IMPORT}a: { words: { letters: base.letters } }`,
    withLetter("B", { count: 7 }),
    "base.letters",
  ],
  ["a comment among rows", ROWS, (sketch) => resized(sketch, 5, 7), expect.stringContaining("// corner")],
])("overwriting %s is reported", (_, text, change, lost) => {
  expect(edit(text, change).lost).toEqual([lost]);
});

test("an unplayable design can still be drawn, and one that is broken cannot", () => {
  expect(readSketch(filesOf('a: { words: { rack: "QQ", start: "Z9" } }'))).toMatchObject({ rack: "QQ" });
  for (const text of ["a: { words: {", "a: { game: {} }", ROWS.replace("T.", "T.."), ROWS.replace("T", "x")])
    expect(readSketch(filesOf(text))).toBeUndefined();
});

test("a board that grows and shrinks again is as it was, and its start square moves with it", () => {
  fc.assert(
    fc.property(fc.nat(224), fc.nat(6), fc.nat(6), (square, wider, higher) => {
      const sketch = painted(painted(standardSketch(), square, { kind: "start" }), square, {
        kind: "tile",
        letter: "A",
      });
      const grown = resized(sketch, 15 + wider, 15 + higher);
      expect([widthOf(grown), grown.tiles.join("").indexOf("A")]).toEqual([15 + wider, startOf(grown)]);
      expect(resized(grown, 15, 15)).toEqual(sketch);
    }),
  );
});

test.each([
  ["off", ".q... ..... ..... ..... ....."],
  ["sides", ".q.q. ..... ..... ..... ....."],
  ["corners", ".q.q. ..... ..... ..... .q.q."],
  ["eight", ".q.q. q...q ..... q...q .q.q."],
])("the mirror %s paints %s", (mirror, rows) => {
  const sketch = { premiums: Array(5).fill(".....") };
  expect(painted(sketch, 1, { kind: "premium", mark: "q" }, mirror).premiums.join(" ")).toBe(rows);
});

test("a quick drag leaves no gap", () => {
  expect(squaresBetween(standardSketch(), 48, 0)).toEqual([32, 16, 0]);
});
