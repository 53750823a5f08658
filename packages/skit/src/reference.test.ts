import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BUILT_IN_FUNCTIONS, LIMITS, printable } from "./index.ts";
import { compiled, failure, printedBy } from "./test-design.ts";

const PAGE = readFileSync(new URL("../../../docs/skit.md", import.meta.url), "utf8");

// An example is followed by its result, unless it starts with the path by which later ones import it.
const blocks = [...PAGE.matchAll(/^```(\w+)\n(.*?)\n```$/gms)].map(([, language, text]) => ({
  language,
  text,
}));
const files = {};
const examples = [];
blocks.forEach(({ language, text }, index) => {
  const path = /^\/\/ (\S+\.skit)\n/.exec(text)?.[1];
  if (path) files[path] = text;
  else if (language === "skit") examples.push([text, blocks[index + 1]]);
});

test.each(examples)("example %# of the reference gives what the page says", (text, result) => {
  if (result.language === "json") {
    expect(printable(compiled(text, files).tree)).toEqual(JSON.parse(result.text));
  } else if (result.text.startsWith("main.skit:")) {
    expect(failure(() => compiled(text, files)).message).toBe(result.text);
  } else {
    expect(printedBy(compiled(text, files).tree).join("\n")).toBe(result.text);
  }
});

test("the reference gives every built-in function and every limit", () => {
  for (const name of BUILT_IN_FUNCTIONS) expect(PAGE).toContain(`\`${name}(`);
  const { sourceBytes, ...counts } = LIMITS;
  expect(PAGE).toContain(`| ${sourceBytes / 1024} kB `);
  for (const count of Object.values(counts)) expect(PAGE).toContain(`| ${count.toLocaleString("en")} `);
});
