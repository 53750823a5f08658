import { expect, test } from "vitest";
import { compiled, complaint } from "../test-design.ts";

test.each([
  ["", "1:1: A file holds one property"],
  ["a:", "1:3: Expected a value, but found the end of the file."],
  ["a: {\n b: 1\n c: 2\n}", "3:2: A comma is missing before this."],
  ["a: {\n b: {}\n @extend: default\n}", "3:2: A comma is missing before this."],
  ["a: [1 2]", "1:7: A comma is missing before this."],
  ["a: { b: 1", `1:4: This "{" is never closed`],
  ["a: {\n b: {\n  c: 2,\n d: 3\n}", `2:5: This "{" is never closed`],
  ["a: { b: 1 }}", `1:12: This "}" closes nothing.`],
  ["a: { b: [1,\n 2 }", `2:4: Expected "]" to close the "[" of line 1`],
  ["a: 1,\nb: 2", "2:1: A file holds one property"],
  ["a: { b = 1 }", `1:8: Expected ":" after the key "b", but found "=".`],
  ["a: {\n b:\n c: 2 }", `3:2: The key before "c" has no value.`],
  ["a: { b: 1,, }", `1:11: Expected a key, but found ",".`],
  [`a: { "b": 1 }`, "1:6: A key is written without quotes."],
  ["a: { b: 1,5 }", "A decimal has a point"],
  ["a: “b”", "1:4: Strings take straight quotes"],
  [`a: { b: "x,\n c: "y" }`, "1:9: This string is never closed"],
  ["a: { b: Big City }", "quotes around some text"],
  ["a: default.n- 1", "1:13: To subtract, put spaces around the minus."],
  ["a: 2 – 1", "1:6: This is a long dash."],
  ["# note\na: 1", `1:1: A comment starts with "//".`],
  ["a\0:\0", "(U+0000)"],
  ["a: { @extends: default }", `1:6: Expected "@extend", but found "@extends".`],
  ["a: { b: func() }", `1:16: Expected "{" to start the function`],
  ["@import ./b\na: 1", "An import is written"],
  ["import ./b as b\na: 1", "1:1: An import is written"],
  ["a: 1\n@import ./b as b", "2:1: Imports go at the top of the file."],
])("in the tree: %j", (text, expected) => {
  expect(complaint(() => compiled(text))).toContain(expected);
});

test.each([
  ["if x = 1 { }", `2:6: Write "==" to compare.`],
  ["if x:\n y", `2:5: Expected "{" to start the block of this "if", but found ":".`],
  ["if x {\n y", `Is a "}" missing above?`],
  ["x = (1 + 2\ny = 3", `2:11: A comma or ")" is missing here.`],
  ["x = 1 +", `2:8: A value is missing after "+".`],
  ["x = 1;", "2:6: Each statement goes on its own line"],
  ["x = 1 y = 2", `2:7: Expected the end of the line, but found "y".`],
  ["x = a && b", `Write "and"`],
  ["if a {} elif b {}", `2:9: Write "else if".`],
  ["else {}", `2:1: This "else" does not follow`],
  ["for i = range(3) {}", `"for item := list {"`],
  ["let x = 1", `with no "let"`],
  ["x = func() {}", "or a lambda"],
  ["my-name = 1", "Names in a function have no hyphens"],
  ["f() = 1", "2:1: Only a name, a member or an item of a list can be given a value."],
  ["while x { func f() { break } }", `2:22: "break" only works inside a loop.`],
  ["f(a = 1, 2)", "2:10: Named arguments go after the others."],
  ["f(a = 1, a = 2)", `2:10: The argument "a" is repeated.`],
  ["func f(a, a) {}", `2:11: The parameter "a" is repeated.`],
])("in a function: %j", (body, expected) => {
  expect(complaint(() => compiled(`a: { f: func() {\n${body}\n}, g: 1 }`))).toContain(expected);
});
