import fc from "fast-check";
import { expect, test } from "vitest";
import { keyPathAt, KEYWORDS, printable, SkitError } from "./index.ts";
import { compiled, printedBy } from "./test-design.ts";

const VALID = `@import ./b as b
top: {
  @extend: { value: default.game, explicit-overwrite-only: true },
  board: { radius: (default.game.board.radius + b) / 2, tags: ["a", 'b', None, -1.5] }, // note
  play: func(n = 3) {
    func twice(f, x = 1) { return f(f(x)) }
    a, b = [1, 2], "{} {{".format(n)
    for i := 0 to n {
      if i % 2 == 0 and i not in a { a.append(i) } else i > 1 { continue } else { a[-1] += 1 }
    }
    while len(a) < 5 { a += [twice(@(x) x * 2, x = max(a))] }
    print b + str(a)
  }
}`;

const piece = fc.constantFrom(
  ...KEYWORDS,
  ..."{}[]():,.\"'\\/@=+-*%<>\n\r\t 0a_é“\0\ud800",
  ...["//", ":=", "@extend", "@import", "as", "default", "__proto__", "1e999", "a: "],
);

/** Gives what `work` gives. If that fails, the error must point into `text`. */
function attempt(text, work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof SkitError)) throw error;
    const { file, line, column, reason } = error.problem;
    expect(file).toBe("main.skit");
    expect(column).toBeGreaterThanOrEqual(1);
    expect(column).toBeLessThanOrEqual(text.normalize().split(/\r\n?|\n/)[line - 1].length + 1);
    expect(reason).not.toMatch(/undefined|\[object/);
  }
}

function compileAndRun(text) {
  const tree = attempt(text, () => compiled(text, { "b.skit": "b: 1" }).tree);
  if (tree === undefined) return;
  expect(JSON.parse(JSON.stringify(tree))).toEqual(tree);
  if (printable(tree)?.play === "<func>") attempt(text, () => printedBy(tree.play));
}

test("the program that the others start from runs", () => {
  expect(printedBy(compiled(VALID, { "b.skit": "b: 1" }).tree.play)).toEqual(["3 {[1, 2, 1, 8, 32]"]);
});

test("any text gives a tree or a located error", () => {
  const start = fc.constantFrom("", "a: ", "a: { ", "a: { play: func() { ");
  const rest = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: piece, maxLength: 30 }));
  fc.assert(
    fc.property(start, rest, (start, rest) => compileAndRun(start + rest)),
    { numRuns: 1_500 },
  );
});

test("any edit of a program gives a tree or a located error, and has a key path or none", () => {
  const edit = fc.tuple(fc.nat(VALID.length), fc.nat(6), fc.string({ unit: piece, maxLength: 2 }));
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const text = edits.reduce(
        (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
        VALID,
      );
      compileAndRun(text);
      for (const key of keyPathAt(text, edits[0][0]) ?? []) expect(text).toContain(key);
    }),
    { numRuns: 1_500 },
  );
});

test("any function ends, or fails with a located error", () => {
  const joined = (...parts) =>
    fc
      .tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part)))
      .map((all) => all.join(" "));
  const name = fc.constantFrom("a", "b", "f", "s");
  const operator = fc.constantFrom(..."+ - * / % to == != < >= in and or".split(" "));
  const callee = fc.constantFrom(..."f len min max sum abs str range a.append s.format".split(" "));
  const { block } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3, depthSize: "small" },
      fc.oneof(
        name,
        fc.constantFrom("0", "-1", "3", "2.0", "0.5", "9007199254740991", "''", "None", "True", "[]"),
      ),
      joined("(", tie("value"), operator, tie("value"), ")"),
      joined("[", tie("value"), ",", tie("value"), "]"),
      joined(name, "[", tie("value"), "]"),
      joined(callee, "(", tie("value"), fc.constantFrom("", ", b", ", key = f"), ")"),
      joined("(", fc.constantFrom("-", "not", "@(b)"), tie("value"), ")"),
    ),
    statement: fc.oneof(
      { maxDepth: 2 },
      joined(fc.oneof(name, fc.constant("a[0]")), fc.constantFrom("=", "+=", "*="), tie("value")),
      joined(fc.constantFrom("print", "return", "a, b ="), tie("value")),
      joined(fc.constantFrom("if", "while", "for b :="), tie("value"), "{", tie("block"), "}"),
      joined("func f(b) {", tie("block"), "}"),
    ),
    block: fc.array(tie("statement"), { maxLength: 3 }).map((lines) => lines.join("\n")),
  }));
  fc.assert(
    fc.property(block, (body) => {
      const text = `f: func(a = [1, 2], b = 2, f = @(x) x, s = "{}") {\n${body}\n}`;
      const { tree } = compiled(text);
      for (const line of attempt(text, () => printedBy(tree)) ?? []) {
        expect(line).not.toMatch(/undefined|NaN|Infinity|\[object/);
      }
    }),
    { numRuns: 1_500 },
  );
});
