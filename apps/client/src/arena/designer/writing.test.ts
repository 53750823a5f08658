import { inspect, STANDARD_SOURCE, standardCatalogue, WEAPON_KINDS } from "@wardroom/games/arena";
import { EXAMPLES, readSource } from "@wardroom/games/designs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { arena } from "../../workshop/kinds/arena.ts";
import { addition, asKind, dialsOf } from "./items.ts";
import { editsOf, itemsOf, readSketch } from "./sketch.ts";
import { writeSketch } from "./writing.ts";

const filesOf = (text) => [{ path: "main.skit", text }];
const designOf = (space) => `a: { space: { ${space} } }`;
const write = (files, ...edits) => writeSketch(files, readSketch(files), edits);
const set = (path, value) => ({
  path: path.split(".").map((step) => (/^\d/.test(step) ? Number(step) : step)),
  value,
});

const FLEET = filesOf(STANDARD_SOURCE.replace("fleet: {", "mine: {"));
const STARTS = [
  ...arena.templates.map(({ draft }) => draft.files),
  ...EXAMPLES.filter(({ game }) => game === "arena").map(({ source }) => source),
  FLEET,
  filesOf(designOf("ships: { a: {}, b: { @extend: fleet.space.ships.gunship } }, arenas: { mill: {} }")),
  filesOf("a: { @extend: fleet }"),
  filesOf("a: { @extend: { value: fleet, explicit-overwrite-only: true } }"),
];

test("any slider's value comes back from the text, where nothing else has changed", () => {
  const moves = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat()), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom(...STARTS), moves, (start, picks) => {
      let files = start;
      for (const [which, dial, notch] of picks) {
        const items = itemsOf(readSketch(files));
        const item = items[which % items.length];
        const dials = Object.entries(dialsOf(item));
        const [key, { min, max, step }] = dials[dial % dials.length];
        const value = Number((min + step * (notch % Math.floor((max - min) / step + 1))).toFixed(2));
        const writing = write(files, ...editsOf([item.sort, item.key], { [key]: value }));
        files = writing.files;
        expect(writing.lost).toEqual([]);
        expect(itemsOf(readSketch(files)).map(({ values }) => values)).toEqual(
          items.map((each) => (each === item ? { ...each.values, [key]: value } : each.values)),
        );
      }
      expect(files[0].text.match(/\/\/.*/g)).toEqual(start[0].text.match(/\/\/.*/g));
    }),
  );
});

const ARENA = `a: { space: { arenas: { b: {
  obstacles: [
    // The sun.
    { at: [0, 2 * 5, 0], radius: 9 }, // Hot.
    { size: [5, 5, 5], spin: 3 },
  ],
} } } }`;

test.each([
  ["a move leaves a sum on another axis", set("arenas.b.obstacles.0.at", [-4, 10, 0]), "[0, 2", "[-4, 2"],
  ["a key joins its line", set("arenas.b.obstacles.1.at", [1, 2, 3]), "3 }", "3, at: [1, 2, 3] }"],
  ["a key leaves its line", set("arenas.b.obstacles.1.spin", undefined), "spin: 3 ", ""],
  [
    "a new obstacle has a line",
    set("arenas.b.obstacles.2", { radius: 4 }),
    "  ],",
    "    { radius: 4 },\n  ],",
  ],
  ["an obstacle takes its line with it", set("arenas.b.obstacles.1", undefined), /.*size.*\n/, ""],
])("%s", (_, edit, before, after) => {
  expect(write(filesOf(ARENA), edit)).toEqual({ files: filesOf(ARENA.replace(before, after)), lost: [] });
});

test("what was worked out by hand is named before it is lost", () => {
  expect(write(filesOf(ARENA), set("arenas.b.obstacles.0.at", [0, 1, 0])).lost).toEqual(["2 * 5"]);
  const { files, lost } = write(filesOf(ARENA), set("arenas.b.obstacles.0", undefined));
  expect(lost).toEqual(["{ at: [0, 2 * 5, 0], radius: 9 }"]);
  expect(files[0].text).toContain("// The sun.\n    // Hot.\n");

  const copy = write(filesOf(designOf("ships: { b: fleet.space.ships.gunship }")), set("ships.b.hull", 100));
  expect(copy.lost).toEqual(["fleet.space.ships.gunship"]);
  expect(readSource(copy.files).design.ships).toMatchObject([{ look: "gunship", hull: 100 }]);
});

test("an edit that an @extend would undo is not made", () => {
  const merged = filesOf("a: { @extend: { value: fleet, explicit-overwrite-only: true } }");
  const { files } = write(merged, set("ships.gunship.hull", 600));
  expect(files[0].text).not.toContain("mass");
  expect(write(files, set("ships.gunship", undefined))).toBeUndefined();
});

test.each(
  Object.entries(standardCatalogue()).flatMap(([sort, items]) => items.map((item) => [item.key, sort, item])),
)("a copy of the standard %s plays as it does, beside it", (key, sort, standard) => {
  const empty = filesOf(designOf(""));
  const once = write(empty, addition({}, sort, key)).files;
  const copies = readSource(write(once, addition(readSketch(once), sort, key)).files).design[sort];
  expect(new Set([key, ...copies.map((copy) => copy.key)]).size).toBe(3);
  expect({ ...copies[1], key, name: standard.name, about: standard.about }).toEqual(standard);
});

test("a weapon of any kind can become any other", () => {
  for (const weapon of itemsOf(readSketch(FLEET)).filter(({ sort }) => sort === "weapons")) {
    for (const kind of WEAPON_KINDS) {
      const { files } = write(FLEET, ...editsOf(["weapons", weapon.key], asKind(weapon, kind)));
      expect(inspect("weapons", weapon.key, readSketch(files).weapons[weapon.key])).toMatchObject({
        item: { kind, hullDamage: weapon.values["hull-damage"] },
        faults: [],
      });
    }
  }
});

test.each([
  ["b: {}", 'Zoë’s "Mk" 2 \\', "zoë-s-mk-2"],
  ["b: {}", "Gunship", "gunship-2"],
  ["b: {}", "42", "b"],
  ["corvette: {}", "Tub", "corvette"],
])("in %s, the name %s gives the key %s", (ships, name, key) => {
  const files = filesOf(designOf(`ships: { ${ships} }`));
  const renamed = write(files, set(`ships.${itemsOf(readSketch(files))[0].key}.name`, name));
  expect(readSource(renamed.files).design.ships[0]).toMatchObject({ key, name });
});

test.each([
  "a: { space: {",
  "a: { words: {} }",
  designOf("ships: { b: 1 }"),
  designOf("arenas: { b: { obstacles: [1] } }"),
])("%s cannot be drawn", (text) => expect(readSketch(filesOf(text))).toBeUndefined());
