import { describe, expect, test } from "vitest";
import { parametersOf } from "../index.ts";
import { compiled, complaint, failure, printed, printedBy } from "../test-design.ts";

test.each([
  ["1 + 2 * 3 - 4, (1 + 2) * 3, 10-2-3, - -2, +2, 2 * -3", "3, 9, 5, 2, 2, -6"],
  ["7 / 2, -7 / 2, 7 / -2, 0 / -5, 12 / 2 / 3", "3, -4, -4, 0, 2"],
  ["7.0 / 2, 7 / 2.0, 1.5 * 2, 1.5 * 2 / 2, -4.0, abs(-3.0) / 2", "3.5, 3.5, 3.0, 1.5, -4.0, 1.5"],
  ["7 % 3, -7 % 3, 7 % -3, -6 % 3, 5.5 % 2", "1, 2, -2, 0, 1.5"],
  ["True + true, 1 == True, 2.0 == 2, 1 == '1', None == 0", "2, True, True, False, False"],
  ["1 < 2 < 3, 3 > 2 > 2, (3 > 2) > 0, 1 < 2 != 2, 2 < 1 < 1 / 0", "True, False, True, False, False"],
  ["'a' < 'b', 'B' < 'a', [1, 2] < [1, 3], [1] < [1, 0], [2] >= [2]", "True, True, True, True, True"],
  ["[1, [2]] == [1, [2]], [1] != [1, 2], [] == ''", "True, True, False"],
  ["0 or 'x', 1 or 1 / 0, [] and 1 / 0, 1 and 2, 1 or 0 and 0", "'x', 1, [], 2, 1"],
  [
    "not 0, not 0.0, not '', not [], not None, not [0], not 1 == 2",
    "True, True, True, True, True, False, True",
  ],
  ["2 in [1, 2], [1] in [[1]], 'or' in 'ore', 3 not in 1 to 3, not 1 in []", "True, True, True, True, True"],
  [
    "'a' + 'b', 'ab' * 2, 2 * 'c', 'a' * -1, [1] + [2], [0, 1] * 2",
    "'ab', 'abab', 'cc', '', [1, 2], [0, 1, 0, 1]",
  ],
  ["[1, 2, 3][-1], [[1, 2]][0][1], 'né😀'[-1], len('né😀')", "3, 2, '😀', 3"],
  ["1 to 4, 0 to 1 + 1, -1 to 1, 3 to 1", "[1, 2, 3], [0, 1], [-1, 0], []"],
  ["range(2), range(1, 3), range(5, 0, -2), range(0, 5, 2)", "[0, 1], [1, 2], [5, 3, 1], [0, 2, 4]"],
  ["min(3, 1, 2), max([3, 1]), max('abc'), max([1, -3, 3], key = abs)", "1, 3, 'c', -3"],
  ["sum([]), sum([1, 2]), sum([0.5, 0.5]), sum([1], 5), abs(-2), len([])", "0, 3, 1.0, 6, 2, 0"],
  ["str(1), str(None), str('a'), str(len), \"it's\"", `'1', 'None', 'a', 'a function', "it's"`],
  ["'{} {}'.format(1, 'a'), '{1}{0}{1}'.format('a', 'b')", "'1 a', 'bab'"],
  ["'{{{}}}'.format('{}'), '{n}'.format(n = 2), '{}'.format('$&')", "'{{}}', '2', '$&'"],
  ["(@(x) x + 1)(2), (@() 5)(), (@(a) @(b = 2) a * b)(3)()", "3, 5, 6"],
])("[%s] is [%s]", (expressions, expected) => {
  expect(printed(`print [${expressions}]`)).toEqual([`[${expected}]`]);
});

test.each([
  ["a minus between names subtracts", "a = 5\nb = 2\nprint a-b", "3"],
  ["updates", "x = 7\nx += 3\nx -= 1\nx *= 3\nx /= 2\nx %= 8\nprint x", "5"],
  ["items are assigned", "a = [1, [2]]\na[0] = 5\na[-1][0] += 1\nprint a", "[5, [3]]"],
  ["lists are shared", "a = []\nb = a\nb.append(1)\nb += b\nb = b + [2]\nprint a", "[1, 1]"],
  ["unpacking", "x, y = [1, 2]\nx, y = y, x\na = [3, 4]\na[1], a[0] = a\nprint [x, y] + a", "[2, 1, 4, 3]"],
  ["an update evaluates its target once", "a = [0]\nfunc i() { print 'i'\nreturn 0 }\na[i()] += 1", "i"],
  [
    "each way to write else",
    "for n := 0 to 4 {\nif n == 0 { print 'a' } else n == 1 { print 'b' }\n// note\nelse if n == 2\n{ print 'c' }\n\nelse { print 'd' }\n}",
    "a b c d",
  ],
  [
    "break and continue",
    "n = 0\nwhile True {\nn += 1\nif n == 2 { continue }\nif n > 3 { break }\nfor m := [n, 0] { print m\nbreak }\n}",
    "1 3",
  ],
  [
    "loops over strings and pairs",
    "for c := 'ab' { print c }\nfor x, y in [[1, 2]] { print x + y }",
    "a b 3",
  ],
  ["a loop sees what is appended", "a = [1]\nfor n := a { if n < 3 { a.append(n + 1) } }\nprint n", "3"],
  ["a bare return ends at its line", "print 1\nreturn\nprint 2", "1"],
  [
    "return leaves loops",
    "func f() { while 1 { for n := [0] { return n } } }\nfunc g() {}\nprint f()\nprint g()",
    "0 None",
  ],
  ["recursion", "func fib(n) {\nif n < 2 { return n }\nreturn fib(n-1) + fib(n-2)\n}\nprint fib(12)", "144"],
  [
    "a closure sees later values",
    "func f() { return g() + x }\nfunc g() { return 1 }\nx = 2\nprint f()",
    "3",
  ],
  ["assigning makes a name local", "x = 1\nfunc f() { x = 2 }\nf()\nprint x", "1"],
  [
    "defaults and named arguments",
    "d = 2\nfunc f(a, b = d, to = 3) { print a + b + to }\nd = 9\nf(1)\nf(to = 0, a = 5)",
    "6 7",
  ],
  ["None is an argument", "func f(a = 1, b = 2) { print a }\nf(None)", "None"],
  ["lines break inside brackets", "print max( // note\n1,\n2\n+ 3,\n)\nprint [\n4\n][\n0]", "5 4"],
  ["a new line starts a new statement", "x = 1\n-2\n(3)\n[4]\nprint(x)", "1"],
  ["a list inside itself prints", "a = []\na.append(a)\nprint a", "[[...]]"],
  [
    "JavaScript's names are ordinary",
    "__proto__ = 1\nconstructor = 2\nlen = 3\nprint __proto__ + constructor + len",
    "6",
  ],
])("%s", (_, body, expected) => {
  expect(printed(body).join(" ")).toBe(expected);
});

test.each([
  ["total = 1\nprint totl", `3:7: The name "totl" is not known. Did you mean "total"?`],
  ["n = 0\nfunc f() { n += 1 }\nf()", `3:12: "n" is used before its function gives it a value.`],
  ["x = 1 + 1 / 0", "2:11: Division by zero."],
  ["x = 1.5 % 0", "Division by zero."],
  ["x = 2\nwhile 1 { x *= x }", "3:11: This number is too large."],
  ["x = 1 / 1e-320", "This number is too large."],
  ["x = 'a' + 1", `2:9: "+" does not work on a string and a number.`],
  ["x = -'a'", "2:5: Expected a number, but got a string."],
  ["x = 1 < 'a'", "2:7: Cannot tell which is larger of a number and a string."],
  ["x = [1][1]", "2:8: The index 1 is out of range for a list of length 1."],
  ["x = [1][-2]", "out of range"],
  ["x = [1][0.5]", "Expected a whole number, but got 0.5."],
  ["x = None[0]", "None has no items."],
  ["'a'[0] = 'b'", "Only a list's items can be changed"],
  ["x, y = [1]", "2:1: Expected 2 values to unpack, but got 1."],
  ["for x := 3 {}", "2:10: Expected a list or a string, but got a number."],
  ["x = 3\nx()", "3:1: Expected a function to call, but got a number."],
  ["func f(a) {}\nf()", `3:1: "f" needs a value for "a".`],
  ["func f(a) {}\nf(1, 2)", `"f" takes 1 argument, but got 2.`],
  ["func f(a) {}\nf(1, a = 2)", `"f" got "a" twice.`],
  ["(@(size) 1)(sise = 2)", `This lambda has no parameter "sise". Did you mean "size"?`],
  ["x = max([1, 'a'], key = @(v) v)", "2:5: Cannot tell which is larger"],
  ["min([])", `"min" needs at least one value`],
  ["range(1, 5, 0)", "steps of 0"],
  ["'{} {}'.format(1)", `2:9: "format" has no value for "{}".`],
  ["'{'.format()", `a lone "{"`],
  ["'{0.constructor}'.format([])", "has no value for"],
  ["[].apend(1)", `A list has no member "apend". Did you mean "append"?`],
  ["[].length", `has no member "length"`],
  ["[]['length']", "Expected a whole number, but got a string."],
  ["''.constructor", `has no member "constructor"`],
  ["len.call", `A function has no member "call".`],
  ["[].__proto__ = 1", "no members to change"],
  ["toString()", `The name "toString" is not known.`],
])("%j fails", (body, expected) => {
  expect(complaint(() => printed(body))).toContain(expected);
});

describe("the outermost function", () => {
  const script = compiled("f: func(b, self, a = 1, c = 2 + 1) { print [a, b, c, self] }").tree;

  test("has its parameters filled by name, or by their defaults", () => {
    expect(printedBy(script, { a: null, b: "b", self: "card" })).toEqual(["[None, 'b', 3, 'card']"]);
    expect(parametersOf(script).filter(({ optional }) => !optional)).toEqual([
      { name: "b", optional: false },
    ]);
  });

  test("fails at a parameter that has neither", () => {
    expect(complaint(() => printedBy(script))).toBe(
      `main.skit:1:9: The game has no value for the parameter "b".`,
    );
  });

  test("has `self` without asking, as do the functions in it", () => {
    expect(printedBy(compiled("f: func() { print (@() self)() }").tree, { self: 7 })).toEqual(["7"]);
  });

  test("fails in the file that wrote it, even after a trip through JSON", () => {
    const card = "card: {\n  a: 1, play: func() { x = 1 / 0 }, // note\n}";
    const { tree } = compiled("@import ./cards/c as c\nf: c.play", { "cards/c.skit": card });
    expect(failure(() => printedBy(JSON.parse(JSON.stringify(tree)))).problem).toEqual({
      file: "cards/c.skit",
      line: 2,
      column: 30,
      reason: "Division by zero.",
      excerpt: "  a: 1, play: func() { x = 1 / 0 }, // note",
    });
  });
});
