import { readFileSync } from "node:fs";
import { buildParserFile } from "@lezer/generator";
import { classHighlighter, highlightTree } from "@lezer/highlight";
import { expect, test } from "vitest";
import { keyPathAt, parser } from "../index.ts";

const read = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

test("the committed parser is the one that `npm run generate:skit` makes", () => {
  expect(buildParserFile(read("skit.grammar"), { typeScript: true })).toEqual({
    parser: read("parser.generated.ts"),
    terms: read("terms.generated.ts"),
  });
});

test("highlighting tells words apart by their place, and carries on after a mistake", () => {
  const text = `@import ./b as b\na: { if: 1 bad: 2, f: func() { while to { print "x" } } } // end`;
  const styles = new Map();
  highlightTree(parser.parse(text), classHighlighter, (from, to, style) =>
    styles.set(text.slice(from, to), style),
  );
  expect(Object.fromEntries(styles)).toMatchObject({
    "@import": "tok-keyword",
    "./b": "tok-string",
    if: "tok-propertyName tok-definition",
    1: "tok-number",
    func: "tok-keyword",
    while: "tok-keyword",
    to: "tok-variableName",
    '"x"': "tok-string",
    "// end": "tok-comment",
  });
});

test.each([
  ["|", []],
  ["@import ./b as b\nto|", []],
  ["a: { |", ["a"]],
  ["a: { game: { points-to-| } }", ["a", "game"]],
  ["a: { b: { c: 1 }, d: { e: [1, 2], @ex|", ["a", "d"]],
  ["a: { b: 1\n  c|", ["a"]],
  ["a: { @extend: { | } }", ["a", "@extend"]],
  ["a: { list: [{ |", ["a", "list"]],
  [`a: { b: "{", // {\n |`, ["a"]],
  ["a: { f: func(x) { if x { g(1 } }, b: { |", ["a", "b"]],
  ["a: { func: { |", ["a", "func"]],
  ["a: { b: |", undefined],
  ["a: { b:\n def|", undefined],
  ["a: { b: default.ga|", undefined],
  ["a: { b: [1, |", undefined],
  ["a: { f: func(a, |", undefined],
  ["a: { f: func() {\n |", undefined],
  ["a: { f: func() { if x { |", undefined],
  [`a: { b: "x, |" }`, undefined],
  ["a: { // x, |\n }", undefined],
])("the key path in %j is %j", (text, expected) => {
  expect(keyPathAt(text.replace("|", ""), text.indexOf("|"))).toEqual(expected);
});
