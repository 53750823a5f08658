import { describe, expect, test } from "vitest";
import { LIMITS, show, thingType } from "./index.ts";
import { compiled, complaint, printed } from "./test-design.ts";

/** `main.skit` imports `1.skit`, which imports `2.skit` and so on. Each makes `value` of the next one, `x`. */
function chain(files, value, last) {
  const text = (i) => (i === files - 1 ? `v: ${last}` : `@import ./${i + 1} as x\nv: ${value}`);
  const others = Array.from({ length: files - 1 }, (_, i) => [`${i + 1}.skit`, text(i + 1)]);
  return compiled(text(0), Object.fromEntries(others));
}

describe("compiling", () => {
  test("counts the bytes of all files together", () => {
    const padded = (bytes) => `a: 1 //${"x".repeat(bytes - 7)}`;
    expect(compiled(padded(LIMITS.sourceBytes)).tree).toBe(1);
    for (const text of [padded(LIMITS.sourceBytes + 1), padded(1e7), `a: 1 //${"é".repeat(70_000)}`]) {
      expect(complaint(() => compiled(text))).toContain("at most 128 kB");
    }
    const imported = () => compiled(`@import b as b ${padded(70_000)}`, { "b.skit": padded(70_000) });
    expect(complaint(imported)).toContain("main.skit:1:9: A design’s files may be at most 128 kB");
  });

  test("limits files and imports", () => {
    expect(chain(LIMITS.files, "x + 1", "1").tree).toBe(LIMITS.files);
    expect(complaint(() => chain(LIMITS.files + 1, "x", "1"))).toContain("at most 32 files");
    const imports = Array.from({ length: LIMITS.imports + 1 }, (_, i) => `@import b as b${i}\n`).join("");
    expect(complaint(() => compiled(`${imports}a: 1`, { "b.skit": "b: 1" }))).toContain(
      "257:9: A design may have",
    );
  });

  test.each([
    ["lists", (n) => `${"[".repeat(n)}${"]".repeat(n)}`],
    ["structures", (n) => `${"{a:".repeat(n)}1${"}".repeat(n)}`],
    ["brackets", (n) => `${"(".repeat(n)}1${")".repeat(n)}`],
    ["sums", (n) => `1${"+1".repeat(n)}`],
    ["signs", (n) => `${"-".repeat(n)}1`],
    ["members", (n) => `func() { a${".a".repeat(n - 1)} }`],
    ["calls", (n) => `func() { a${"()".repeat(n - 1)} }`],
    ["comparisons", (n) => `func() { 1${"<1".repeat(n - 1)} }`],
    ["lambdas", (n) => `func() { ${"@()".repeat(n - 1)}1 }`],
    ["blocks", (n) => `func() { ${"if 1{".repeat(n - 1)}${"}".repeat(n)}`],
  ])("limits the nesting of %s", (_, nested) => {
    expect(compiled(`a: ${nested(LIMITS.nesting)}`).name).toBe("a");
    for (const depth of [LIMITS.nesting + 1, 2_000, 20_000]) {
      expect(complaint(() => compiled(`a: ${nested(depth)}`))).toContain("more than 100 deep");
    }
  });

  test("takes a chain of else-ifs of any length", () => {
    expect(printed(`if 0 {}${" else 0 {}".repeat(5_000)} else { print 1 }`)).toEqual(["1"]);
  });

  test.each([
    ["lists that double", "[x, x]", "1", "size limit"],
    ["lists that are joined", "x + x", "[1]", "size limit"],
    ["functions that double", "{ a: [x], b: [x] }", "func() {}", "size limit"],
    ["strings that double", "x + x", "'ab'", "at most 10,000 characters"],
    ["nesting that adds up", "[[[[[x]]]]]", "1", "more than 100 deep"],
  ])("stops %s from file to file", (_, value, last, expected) => {
    expect(complaint(() => chain(LIMITS.files, value, last))).toContain(expected);
  });

  test("counts the values that are made and thrown away", () => {
    const text = `a: [${"'x' * 9999 * 0,".repeat(1_000)}]`;
    expect(complaint(() => compiled(text))).toContain("size limit");
  });

  test("limits strings and names", () => {
    expect(complaint(() => compiled(`a: "${"x".repeat(10_001)}"`))).toContain("at most 10,000 characters");
    expect(complaint(() => printed(`${"x".repeat(101)} = 1`))).toContain("at most 100 characters");
  });
});

describe("running", () => {
  const STEPS = "more than 100,000 steps";
  const CALLS = "Calls go too deep";
  const STRING = "at most 10,000 characters";
  const LIST = "at most 10,000 items";
  const DOUBLED = "a = [1]\nb = [1]\nfor i := 0 to 60 { a, b = [a, a], [b, b] }\n";
  const LOOPED = "a = []\na.append(a)\nb = []\nb.append(b)\n";

  test.each([
    ["while True {}", STEPS],
    ["a = [1]\nfor x := a { a.append(x) }", STEPS],
    ["func f() { f() }\nf()", CALLS],
    ["func f(x) { max([1], key = f) }\nf(1)", CALLS],
    [`func f() { ${"abs(".repeat(95)}f()${")".repeat(95)} }\nf()`, CALLS],
    [`func f() { ${"for x := [1] {".repeat(95)}f()${"}".repeat(95)} }\nf()`, CALLS],
    ["s = 'ab'\nwhile 1 { s += s }", STRING],
    ["s = 'ab' * 9000000000", STRING],
    ["('{0}' * 3000).format('x' * 9000)", STRING],
    ["a = [1]\nwhile 1 { a += a }", LIST],
    ["[1] * 9000000000", LIST],
    ["0 to 9000000000", LIST],
    ["a = range(10000)\na.append(1)", LIST],
    [`${DOUBLED}a == b`, STEPS],
    [`${DOUBLED}str(a)`, STEPS],
    [`${LOOPED}a == b`, "Does one contain itself?"],
    [`${LOOPED}a < b`, "Does one contain itself?"],
  ])("stops %j", (body, expected) => {
    expect(complaint(() => printed(body))).toContain(expected);
  });

  test.each([
    ...["-1 in a", "a == b", "a < b", "a + b", "a * 2", "sum(a)", "max(a)", "str(a)", "range(1000)"],
    ...["s + s", "s == t", "'y' in s", "len(s)", "s[0]", "s.format()", "print s"],
  ])("charges %s by its size", (work) => {
    const start = "a, b, s, t = range(1000), range(1000), 'x' * 5000, 'x' * 5000\n";
    expect(complaint(() => printed(`${start}for i := 0 to 100 { ${work} }`))).toContain(STEPS);
  });

  test("allows recursion up to the limit", () => {
    const count = "func count(n) {\nif n == 1 { return 1 }\nreturn 1 + count(n - 1)\n}\n";
    expect(printed(`${count}print count(${LIMITS.callDepth - 1})`)).toEqual(["127"]);
    expect(complaint(() => printed(`${count}print count(${LIMITS.callDepth})`))).toContain(CALLS);
  });

  test("has room to compare 169 tiles with their neighbours, twice", () => {
    const TILE = thingType({
      noun: "a tile",
      fields: { kind: { get: (index) => ["ore", "wool"][index % 2] } },
      methods: { neighbours: { parameters: [], steps: 20, call: () => [0, 1, 2, 3, 4, 5].map(TILE.of) } },
    });
    const tiles = Array.from({ length: 169 }, (_, index) => TILE.of(index));
    const body =
      "n = 0\nfor t := tiles * 2 { for o := t.neighbours() { if o.kind == t.kind { n += 1 } } }\nprint n";
    expect(printed(body, { tiles })).toEqual([String(2 * 169 * 3)]);
  });

  test("cuts short what is shown", () => {
    expect(show(Array(9_000).fill("long"))).toHaveLength(LIMITS.stringLength);
    expect(printed("a = []\nfor i := 0 to 5000 { a = [a] }\nprint a")[0]).toContain("[...]");
  });
});
