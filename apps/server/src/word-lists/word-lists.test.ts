import { existsSync, mkdtempSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { lexiconOf } from "@wardroom/games/words";
import iconv from "iconv-lite";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { openStorage } from "../storage/storage.ts";
import { wordStore } from "../storage/word-lists.ts";
import { ADDED_WORDS } from "./added-words.ts";
import { openWordLists } from "./index.ts";
import { UNOFFERED_WORDS } from "./unoffered-words.ts";

const workers = new URL("../../../../dist/server/", import.meta.url).href;

/** A data folder, and a way to start on it as a server would. */
async function host() {
  const data = mkdtempSync(join(tmpdir(), "wardroom-"));
  const storage = await openStorage({ data });
  const opened = [];
  onTestFinished(async () => {
    await Promise.all(opened.map((lists) => lists.close()));
    await storage.db.destroy();
    rmSync(data, { recursive: true });
  });
  const start = () =>
    opened[opened.push(openWordLists(data, wordStore(storage), workers, pino({ enabled: false }))) - 1];
  return {
    start,
    lists: start(),
    listFile: (name) => join(data, "word-lists", name),
    shelf: (name = "") => join(data, "word-graphs", name),
  };
}

test("the default list has its ordinary words back, knows the common ones and offers no slur", async () => {
  const lexicon = lexiconOf((await (await host()).lists.find("default")).graph);
  expect(ADDED_WORDS).toEqual(expect.arrayContaining(["PAWN", "FLANGE", "OK", "EW", "ZE"]));
  expect(ADDED_WORDS.filter((word) => !lexicon.mayOffer(word))).toEqual([]);
  expect(UNOFFERED_WORDS.filter(lexicon.has).length).toBeGreaterThan(100);
  expect(UNOFFERED_WORDS.filter(lexicon.mayOffer)).toEqual([]);
  expect(["HOUSE", "QUESTION", "COLOUR", "QI", "ZYZZYVA", "SEX"].filter(lexicon.isCommon)).toEqual([
    "HOUSE",
    "QUESTION",
    "COLOUR",
  ]);
});

test("the first to need the default list gets the graph that was warmed up, and no second build", async () => {
  const { lists, shelf } = await host();
  const graphFiles = () =>
    existsSync(shelf()) ? readdirSync(shelf()).filter((name) => /graph$/.test(name)) : [];
  lists.warmUp();
  await expect.poll(graphFiles).toHaveLength(1);
  rmSync(shelf(), { recursive: true });
  const { graph } = await lists.find("default");
  expect([lexiconOf(graph).has("HOUSE"), graphFiles()]).toEqual([true, []]);
});

test("a list dropped into the folder is there at once, and callers share one graph", async () => {
  const { lists, listFile, shelf } = await host();
  await expect(lists.find("pets")).rejects.toThrow(
    "There is no word list called “pets”. Choose one of: default.",
  );
  for (const name of ["pets.TXT", ".pets.txt", "notes.md"])
    writeFileSync(listFile(name), `cat\nhamster\n${UNOFFERED_WORDS[0]}\n`);
  expect(await lists.names()).toEqual(["default", "pets"]);

  const [first, second] = await Promise.all([lists.find("pets"), lists.find("pets")]);
  expect(second.graph).toBe(first.graph);
  expect(await lists.byHash(first.hash)).toBe(first.graph);
  expect(readdirSync(shelf()).sort()).toEqual([`${first.hash}.graph`]);
  const lexicon = lexiconOf(first.graph);
  expect(["CAT", "HAMSTER", UNOFFERED_WORDS[0], "DOG"].filter(lexicon.mayOffer)).toEqual(["CAT", "HAMSTER"]);
  expect(["CAT", "HAMSTER"].filter(lexicon.isCommon)).toEqual(["CAT"]);
  await expect(lists.find("../word-lists/pets")).rejects.toThrow("There is no word list");
});

test("the same words have the same hash in any encoding, though only a few have accents", async () => {
  const { lists, listFile } = await host();
  const plain = Array.from({ length: 5000 }, (_, index) => ["house", "garden", "window"][index % 3]);
  const text = [...plain, "café", "niño"].join("\r\n");
  const encodings = ["utf8", "latin1", "utf16le", "utf16be"];
  for (const encoding of encodings)
    writeFileSync(listFile(`${encoding}.txt`), iconv.encode(text, encoding, { addBOM: true }));
  const found = await Promise.all(encodings.map(lists.find));
  expect(new Set(found.map(({ graph }) => graph)).size).toBe(1);
  expect(["CAFÉ", "NIÑO", "CAFE"].filter(lexiconOf(found[0].graph).has)).toEqual(["CAFÉ", "NIÑO"]);
});

test("a hash keeps its words through an edit, a removal, a restart and a damaged cache", async () => {
  const { lists, start, listFile, shelf } = await host();
  const pets = (graph) => ["CAT", "DOG", "FERRET"].filter(lexiconOf(graph).has);
  writeFileSync(listFile("pets.txt"), "cat\ndog\n");
  const { hash } = await lists.find("pets");
  writeFileSync(listFile("pets.txt"), "cat\nferret\n");
  expect(pets((await lists.find("pets")).graph)).toEqual(["CAT", "FERRET"]);
  rmSync(listFile("pets.txt"));

  const cache = shelf(`${hash}.graph`);
  const { ino, size } = statSync(cache);
  expect(pets(await start().byHash(hash))).toEqual(["CAT", "DOG"]);
  expect(statSync(cache).ino).toBe(ino);
  truncateSync(cache, size - 4);
  expect(pets(await start().byHash(hash))).toEqual(["CAT", "DOG"]);
  expect(statSync(cache).size).toBe(size);
});

test("a process that has only the database finds a list by its hash", async () => {
  const { lists, start, listFile, shelf } = await host();
  writeFileSync(listFile("default.txt"), "cat\ndog\n");
  const { hash } = await lists.find("default");
  rmSync(shelf(), { recursive: true });
  rmSync(listFile("default.txt"));
  const restarted = start();
  expect(["CAT", "HOUSE"].filter(lexiconOf(await restarted.byHash(hash)).has)).toEqual(["CAT"]);
  await expect(restarted.byHash("0".repeat(64))).rejects.toMatchObject({ code: "damaged" });
});

test("a list that cannot be used says why, and works once it is mended", async () => {
  const { lists, listFile } = await host();
  writeFileSync(listFile("mine.txt"), "# Nothing yet\n");
  await expect(lists.find("mine")).rejects.toThrow("The word list “mine” cannot be used. It has no words.");
  truncateSync(listFile("mine.txt"), 33 * 2 ** 20);
  await expect(lists.find("mine")).rejects.toThrow("32 MB at most");
  writeFileSync(listFile("mine.txt"), "cat\n");
  expect(lexiconOf((await lists.find("mine")).graph).has("CAT")).toBe(true);
});
