import { describe, expect, test } from "vitest";
import { compile, compileSource, printable } from "../index.ts";
import { BUILT_INS, compiled, complaint, failure } from "../test-design.ts";

const tree = (text, others) => printable(compiled(text, others).tree);
const { game } = BUILT_INS.default;
const { city } = game.piece;
const deep = (base) => `@extend: { value: ${base}, explicit-overwrite-only: true }`;

describe("the tree", () => {
  test.each([
    ["{}", {}],
    ["[]", []],
    ["{ a: 1, b: [2, [3,],], }", { a: 1, b: [2, [3]] }],
    ["[true, false, True, False, None]", [true, false, true, false, null]],
    [`["a", 'b', "it's", '//', "\\t\\"\\u00e9\\d"]`, ["a", "b", "it's", "//", '\t"é\\d']],
    ["// one\n{ // two\n a // three\n : 1 } // four", { a: 1 }],
    ["{ a-b_2: 1, größe: 2, 名前: 3 }", { "a-b_2": 1, größe: 2, 名前: 3 }],
    ["{ if: 1, func: 2, true: 3, as: 4, to: 5 }", { if: 1, func: 2, true: 3, as: 4, to: 5 }],
    ["[1 + 2 * 3, (1 + 2) * 3, 10 - 2 - 3, 5-1, -2 * -3, -0]", [7, 9, 5, 4, 6, 0]],
    ["[7 / 2, -7 / 2, 7.0 / 2, 1.5 * 2 / 2, -7.0 / 2, .5, 1e3]", [3, -4, 3.5, 1.5, -3.5, 0.5, 1000]],
    [`"a" + "b" * 2`, "abb"],
    ["[func() {}, { f: func(a) { return a } }]", ["<func>", { f: "<func>" }]],
    ["default.game.points-to-win - default.game.board.radius", 7],
    ["default.game.piece.city.tags + default.game.piece.city.tags", [...city.tags, ...city.tags]],
    ["{ game: default }", { game }],
    ["{ board: default.game, other: default }", { board: game.board, other: { game } }],
    ["{ constructor: 1, toString: 2, length: 3 }", { constructor: 1, toString: 2, length: 3 }],
  ])("%j", (text, expected) => {
    expect(tree(`top: ${text}`)).toEqual(expected);
  });

  test("the top key is the name, and unwraps a reference like any other", () => {
    expect(compiled("game: default,")).toMatchObject({ name: "game", tree: game });
  });

  test("text as people save it means the same as clean text", () => {
    const clean = `café: {\n  crème: "brûlée 한글", // note\n  f: func() {\n    x = 1\n    print x\n  }\n}\n`;
    const saved = [
      clean.replaceAll("\n", "\r\n"),
      clean.replaceAll("\n", "\r"),
      `\uFEFF${clean}`,
      clean.normalize("NFD"),
    ];
    for (const text of saved) {
      expect(compiled(text).source).toEqual([{ path: "main.skit", text: clean }]);
      expect(compiled(text).tree).toEqual(compiled(clean).tree);
    }
    for (const text of [clean.trim(), clean.replaceAll("  ", "\t"), clean.replace(/(?<=[:=]) /g, "\u00a0")]) {
      expect(tree(text)).toEqual(tree(clean));
    }
  });

  test.each([
    ["a: { b: 1,\n b: 2 }", `2:2: The key "b" is repeated: line 1 has it already.`],
    ["a: { @extend: default, @extend: default }", `1:24: The key "@extend" is repeated`],
    ["a: default.game.bord", `1:17: "default.game" has no key "bord". Did you mean "board"?`],
    ["a: default.game.board.zzz", `It has "radius", "tile-count".`],
    ["a: defualt.game", `1:4: "defualt" is not known here. Did you mean "default"?`],
    ["a: { b: 1, c: b }", `A reference starts at "default" or an import's alias, and text goes in quotes.`],
    ["a: default.game.board.radius-1", `put spaces around the minus: "radius - 1".`],
    ["a: default.game.board.radius.x", `is a number, so it has no key "x".`],
    ["a: default.constructor", `has no key "constructor"`],
    ["a: default.__proto__", `has no key "__proto__"`],
    ["a: default.game.piece.city.tags.length", `is a list, so it has no key "length".`],
    ["a: toString", `"toString" is not known here.`],
    ["a: { __proto__: { b: 1 } }", `1:6: "__proto__" is no key: a key starts with a letter.`],
    ["a: 1 / (2 - 2)", "1:6: Division by zero."],
    [`a: 1 + "b"`, `1:6: "+" does not work on a number and a string.`],
    ["a: default * 2", `"*" does not work on a structure.`],
    ["a: -None", `"-" does not work on None.`],
    ["a: 9007199254740993", "1:4: This number is too large."],
    ["a: 99999999999 * 99999999999", "This number is too large."],
    ["a: { @extend: 3 }", "1:15: Only a structure can be extended, and this is a number."],
    ["a: { @extend: {} }", `This @extend needs a "value"`],
    [
      "a: { @extend: { value: default, explicit-overwrite: true } }",
      `Did you mean "explicit-overwrite-only"?`,
    ],
    ["a: { @extend: { value: default, explicit-overwrite-only: 1 } }", "is true or false."],
  ])("refuses %j", (text, expected) => {
    expect(complaint(() => compiled(text))).toContain(expected);
  });
});

describe("@extend", () => {
  const CITY = "default.game.piece.city";

  test.each([
    ["replaces siblings whole", `@extend: ${CITY}, cost: { ore: 1 }`, { cost: { ore: 1 } }],
    ["may come last", `name: "Town", @extend: ${CITY}`, { name: "Town" }],
    [
      "is plain with false",
      `@extend: { value: ${CITY}, explicit-overwrite-only: false }, cost: { ore: 1 }`,
      { cost: { ore: 1 } },
    ],
    ["merges and adds", `cost: { ore: 1, wool: 4 }, ${deep(CITY)}`, { cost: { grain: 2, ore: 1, wool: 4 } }],
    ["replaces lists when merging", `${deep(CITY)}, tags: ["x"]`, { tags: ["x"] }],
    [
      "swaps leaves and structures",
      `${deep(CITY)}, name: { a: 1 }, cost: None`,
      { name: { a: 1 }, cost: null },
    ],
    [
      "merges a reference",
      `${deep(CITY)}, cost: default.game.board`,
      { cost: { ...city.cost, ...game.board } },
    ],
  ])("%s", (_, properties, changes) => {
    expect(tree(`top: { ${properties} }`)).toEqual({ ...city, ...changes });
  });

  test("merges at every depth", () => {
    expect(tree(`top: { ${deep("default")}, game: { piece: { city: { cost: { ore: 9 } } } } }`)).toEqual({
      game: { ...game, piece: { city: { ...city, cost: { grain: 2, ore: 9 } } } },
    });
  });

  test("inside a merge, says alone where its structure starts from", () => {
    const text = `top: { ${deep("default.game")}, piece: { city: { @extend: ${CITY}, cost: { ore: 1 } } } }`;
    expect(tree(text)).toEqual({ ...game, piece: { city: { ...city, cost: { ore: 1 } } } });
  });

  test("changes neither the built-in trees nor an import", () => {
    const before = structuredClone(BUILT_INS);
    const text = `@import b as b top: [{ ${deep("default")}, game: { board: { radius: 9 } } }, { ${deep("b")}, c: { d: 2 } }, b]`;
    expect(tree(text, { "b.skit": "b: { c: { d: 1 } }" })[2]).toEqual({ c: { d: 1 } });
    expect(BUILT_INS).toEqual(before);
  });
});

describe("@import", () => {
  test("reads files and folders relative to the importer, each once", () => {
    const files = {
      "main.skit": "@import ./parts/ as parts\n@import half as constructor\ntop: [parts, constructor]",
      "parts/__value__.skit": "@import ./inner as i\n@import ../half as h\nparts: i + h / 2",
      "parts/inner.skit": "inner: 10",
      "half.skit": "half: 1.0",
      "unused.skit": "broken",
    };
    const asked = [];
    const { tree, source } = compile("./main.skit", (path) => (asked.push(path), files[path]), {});
    expect(tree).toEqual([10.5, 1]);
    expect(asked).toEqual(Object.keys(files).slice(0, 4));
    expect(compileSource(source, {}).tree).toEqual(tree);
  });

  test.each(["../x", "./a/../../x", "/etc/x", "..\\x", "C:/x", "./c:x", "..", "./a\0b", "file:///x"])(
    "never reads %j",
    (path) => {
      const asked = [];
      const read = (file) => (asked.push(file), `@import ${path} as x\na: x`);
      expect(complaint(() => compile("main.skit", read, {}))).toContain("1:9: An import cannot leave");
      expect(asked).toEqual(["main.skit"]);
    },
  );

  test.each(["../main.skit", "/main.skit", "C:/main.skit", ""])("never reads the entry %j", (entry) => {
    expect(complaint(() => compile(entry, expect.unreachable, {}))).toContain("is no file inside");
  });

  test.each([
    ["@import ./c as c a: c", `main.skit:1:9: There is no file "c.skit".`],
    ["@import ./b.skit as b a: b", `Leave ".skit" out of an import.`],
    [`@import "./b" as b a: b`, "without quotes"],
    ["@import ./b as x @import ./b as x a: 1", `1:33: The alias "x" is repeated.`],
    ["@import ./b as None a: 1", "cannot be an alias"],
    ["@import ./main as m a: 1", "cycle: main.skit → main.skit."],
    [
      "@import ./loop as l a: 1",
      "loop.skit:1:9: These imports form a cycle: main.skit → loop.skit → main.skit.",
    ],
    ["@import ./b as b @import ./nosy as n a: 1", `nosy.skit:1:4: "b" is not known here.`],
  ])("refuses %j", (text, expected) => {
    const others = { "b.skit": "b: 1", "loop.skit": "@import ./main as m l: 1", "nosy.skit": "n: b" };
    expect(complaint(() => compiled(text, others))).toContain(expected);
  });
});

describe("errorAt", () => {
  const design = compiled(
    [
      "@import ./town as t",
      `top: { ${deep("default.game")},`,
      "  piece: {",
      "    city: t,",
      "    town: t },",
      "  list: [1,",
      "    { b: 2 }],",
      "  size: t.size,",
      "  other: t.size }",
    ].join("\n"),
    { "town.skit": "town: {\n  cost: {\n    ore: -1 },\n  size: 2 }" },
  );

  test.each([
    [[], "main.skit:2:1"],
    [["board", "radius"], "main.skit:2:1"],
    [["piece", "city", "name"], "main.skit:4:5"],
    [["piece", "city", "cost", "ore"], "town.skit:3:5"],
    [["piece", "city", "cost", "grain"], "town.skit:2:3"],
    [["piece", "town", "missing", "deeper"], "town.skit:1:1"],
    [["list", 1, "b"], "main.skit:7:7"],
    [["size"], "town.skit:4:3"],
    [["other"], "main.skit:9:3"],
    [["constructor"], "main.skit:2:1"],
  ])("%j is at %s", (path, place) => {
    expect(design.errorAt(path, "No.").message).toContain(`${place}: No.`);
  });
});

test("the caret stands under the column, past tabs and in a very long line", () => {
  expect(failure(() => compiled("a: {\n\tb:\tzzz }")).message).toMatch(/\n {2}\tb:\tzzz }\n {2}\t {2}\t\^$/);

  const { message, problem } = failure(() => compiled(`a: [${"1, ".repeat(500)}zzz${", 1".repeat(500)}]`));
  const [, line, caret] = message.split("\n");
  expect(problem.column).toBe(1505);
  expect(line.length).toBeLessThan(200);
  expect(line.indexOf("zzz")).toBe(caret.indexOf("^"));
});
