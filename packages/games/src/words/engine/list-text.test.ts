import { expect, test } from "vitest";
import { wordsInList } from "./index.ts";

test.each([
  ["either case, in any order, with repeats", "Dog\ncat\nCAFÉ\nCAT"],
  ["a BOM, CRLF and blank lines", "\uFEFFcafé\r\n\r\n  cat \r\ndog\r\n\r\n"],
  ["CR alone", "café\rcat\rdog"],
  ["decomposed accents", "cafe\u0301\ncat\ndog"],
  ["definitions", "CAFÉ a small restaurant [n -S]\nCAT\ta pet\nDOG - another"],
  ["definitions on some lines", "Café a small restaurant\ncat\nDOG"],
  ["other separators", "café: a place\ncat;a pet\ndog/MS"],
  ["a table with column names", 'word,definition\n"café","a place"\ncat,a pet\ndog,'],
  ["numbered lines", "rank,word\n1. café\n2\tcat\n3,dog"],
  ["comments", "# My words\n// more\n; still more\ncafé\ncat # a pet\ndog"],
  ["a title", "Club Words (2024). 3 words with definitions.\n\nCAFÉ\ta place\nCAT\ta pet\nDOG\ta pet"],
  [
    "what no tiles can spell",
    `café\ncat\ndog\na\nx-ray\ndon't\nwon’t\ne.g.\nmp3\nna\uFFFDve\n${"z".repeat(22)}`,
  ],
])("a list may have %s", (_, text) => {
  expect(wordsInList(text)).toEqual(["CAFÉ", "CAT", "DOG"]);
});

test("a title straight above sorted words is no word, but a first word with a definition is", () => {
  const words = ["AB", "AD", "AE", "AG", "AH", "AI", "AL", "AM"];
  expect(wordsInList(["my own list", ...words].join("\n"))).toEqual(words);
  expect(wordsInList(["AA rough lava", ...words].join("\n"))).toEqual(["AA", ...words]);
});

test.each([
  ["", "It has no words"],
  ["# cat\n123\n", "It has no words"],
  ["Definition,Word\nsmall pet,cat\n", "Put the words first"],
  ["cat, dog, ferret\n", "all on one line"],
  ["PK\u0003\u0004\0\0\ncat", "not plain text"],
])("%j is refused: %s", (text, cause) => {
  expect(() => wordsInList(text)).toThrow(cause);
});
