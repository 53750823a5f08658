import { LIMITS } from "@wardroom/skit";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { verdictOn } from "../check/verdict.ts";
import { TEMPLATE } from "../kinds/index.ts";
import { packed } from "./download.ts";
import { keyFor, pathFor, withMain } from "./names.ts";
import { findMains, readPicked } from "./opening.ts";

const pick = (files) => Object.entries(files).map(([path, content]) => ({ path, file: new Blob([content]) }));
const sourceOf = (files) => Object.entries(files).map(([path, text]) => ({ path, text }));
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

test("a folder gives its Skit files, and nothing that a system left among them", async () => {
  const folder = {
    "mine/main.skit": "a\r\nb",
    "mine/cards/Swap.SKIT": "c",
    "mine/._main.skit": "x",
    "mine/.DS_Store": "x",
    "mine/.git/old.skit": "x",
    "mine/README.md": "x",
    "__MACOSX/mine/main.skit": "x",
  };
  const wanted = sourceOf({ "main.skit": "a\nb", "cards/Swap.skit": "c" });
  expect(await readPicked(pick({ ...folder, "mine/backup.zip": "x" }))).toEqual(wanted);
  expect(await readPicked(pick({ "mine.zip": zipOf(folder) }))).toEqual(wanted);
});

const CAFE = 'a: { name: "Café" }';
test.each([
  ["UTF-8", Buffer.from(CAFE)],
  ["UTF-8 with a BOM", Buffer.from(`\ufeff${CAFE}`)],
  ["UTF-16LE with a BOM", Buffer.from(`\ufeff${CAFE}`, "utf16le")],
  ["UTF-16BE with a BOM", Buffer.from(`\ufeff${CAFE}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(CAFE, "latin1")],
])("a file in %s is read", async (_, bytes) => {
  expect(await readPicked(pick({ "a.skit": bytes }))).toEqual(sourceOf({ "a.skit": CAFE }));
});

test.each([
  [{ "a.skit": CAFE }, "a.skit"],
  [{ "z.skit": CAFE, "cards/île.skit": "// 李雷" }, "Mine.zip"],
])("a download opens as the design that it was", async (texts, name) => {
  const files = sourceOf(texts);
  const file = packed({ title: "Mine", about: "", files });
  expect(file.name).toBe(name);
  expect(await readPicked([{ path: name, file }])).toEqual(files);
});

const many = Object.fromEntries(Array.from({ length: LIMITS.files + 1 }, (_, at) => [`${at}.skit`, ""]));
test.each([
  ["too many files", many, `${LIMITS.files} files`],
  ["too much text", { "a.skit": "a".repeat(LIMITS.sourceBytes + 1) }, "128 kB"],
  ["a zip that swells", { "a.zip": zipOf({ "a.skit": " ".repeat(5e6) }) }, "128 kB"],
  ["a damaged zip", { "a.zip": "PK but no more" }, "a.zip is damaged"],
  ["two zips", { "a.zip": "", "b.zip": "" }, "one zip at a time"],
  ["two files of one name", { "a.skit": "", "a.SKIT": "" }, "called a.skit"],
  ["no Skit", { "notes.txt": "" }, "no .skit file"],
])("%s is refused with the reason", async (_, files, reason) => {
  await expect(readPicked(pick(files))).rejects.toThrow(reason);
});

test("a huge file is refused without being read", async () => {
  await expect(readPicked([{ path: "a.skit", file: { size: 1e9 } }])).rejects.toThrow("128 kB");
});

const WHOLE = "a: { game: default }";
test.each([
  [
    { "part.skit": WHOLE, "top.skit": "@import ./part as p\nb: p", "spare.skit": "c: {}" },
    ["top.skit"],
    true,
  ],
  [{ "a.skit": `// @import ./b as b\n${WHOLE}`, "b.skit": WHOLE }, ["a.skit", "b.skit"], true],
  [{ "g/__value__.skit": "g: {}", "top.skit": "@import ./g/ as g\nb: {" }, ["top.skit"], false],
  [{ "a.skit": "@import ./b as b\na: b", "b.skit": "@import ./a as a\nb: a" }, ["a.skit", "b.skit"], false],
])("the main file of %j is among %j", async (texts, mains, whole) => {
  const files = sourceOf(texts);
  const isWhole = async (main) => !verdictOn({ files: withMain(files, main), seed: 0 }).problem;
  expect(await findMains(files, isWhole)).toEqual({ mains, whole });
});

test("a file's name is one that an import can give", () => {
  expect([" ./cards/île ", "a.SKIT"].map((name) => pathFor(name, []))).toEqual(["cards/île.skit", "a.skit"]);
  for (const name of ["", "../a", "/a", "a b", "a//b", ".a", "c:a"])
    expect(() => pathFor(name, [])).toThrow("Use letters");
  expect(() => pathFor("MAIN", TEMPLATE.files)).toThrow("already a file called main.skit");
  expect(["cards/__value__.skit", "2.fast.skit", "7.skit"].map(keyFor)).toEqual(["cards", "fast", "part"]);
});
