import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { backUp } from "../../apps/server/src/backup/backup.ts";
import { restore } from "../../apps/server/src/backup/restore.ts";
import { addBadges, everyRow, inLaterRelease, newFolder, playedFolder, withDatabase } from "./databases.ts";

const LIST = Buffer.from("caf\xe9\r\nth\xe9\r\n", "latin1");
const listIn = (data) => join(data, "word-lists", "café.txt");
const databaseIn = (data) => join(data, "wardroom.sqlite");
const change = (data, statement) => new Sqlite(databaseIn(data)).exec(statement).close();
const bytesOf = (file) => readFileSync(file, "base64");

function addList(data, content) {
  mkdirSync(dirname(listIn(data)));
  writeFileSync(listIn(data), content);
}

async function backedUp() {
  const [data, file] = [await playedFolder(), join(newFolder(), "club.backup")];
  addList(data, LIST);
  await backUp({ data }, file);
  return { data, file };
}

function interruptedAfter(rows) {
  const interruption = new AbortController();
  const onProgress = (done) => done > rows && interruption.abort(new Error("Interrupted"));
  return { signal: interruption.signal, onProgress };
}

describe("a backup", () => {
  test("is one private file, which restores every row and word list and is not changed by it", async () => {
    const { data, file } = await backedUp();
    const [before, target] = [bytesOf(file), join(newFolder(), "new")];
    expect(await restore({ data: target }, file)).toMatchObject({
      tables: { user: 3 },
      wordLists: ["café.txt"],
    });
    expect(await everyRow({ data: target })).toEqual(await everyRow({ data }));
    expect(readFileSync(listIn(target))).toEqual(LIST);
    expect([readdirSync(dirname(file)), statSync(file).mode & 0o777, bytesOf(file)]).toEqual([
      ["club.backup"],
      0o600,
      before,
    ]);
  });

  test("is of one moment, whatever is written while it is made", async () => {
    const [data, target, file] = [await playedFolder(), newFolder(), join(newFolder(), "b")];
    const before = await everyRow({ data });
    await backUp({ data }, file, { onProgress: () => change(data, "delete from move") });
    await restore({ data: target }, file);
    expect([await everyRow({ data: target }), (await everyRow({ data })).move]).toEqual([before, []]);
  });

  test("replaces a file only when forced, and only once it is whole", async () => {
    const [data, file] = [await playedFolder(), join(newFolder(), "b")];
    const onProgress = () => writeFileSync(file, "Precious");
    await expect(backUp({ data }, file, { onProgress })).rejects.toThrow("exists already");
    await expect(backUp({ data }, file)).rejects.toThrow("--force");
    await expect(backUp({ data }, file, { force: true, ...interruptedAfter(10) })).rejects.toThrow(
      "Interrupted",
    );
    expect([readdirSync(dirname(file)), readFileSync(file, "utf8")]).toEqual([["b"], "Precious"]);
    await backUp({ data }, file, { force: true });
    expect(await restore({ data: newFolder() }, file)).toMatchObject({ tables: { user: 3 } });
  });

  test("refuses a wrong source or destination, and creates nothing", async () => {
    const [data, empty] = [await playedFolder(), newFolder()];
    const file = join(empty, "b");
    await expect(backUp({ data: join(empty, "typo") }, file)).rejects.toThrow("no data folder");
    await expect(backUp({ data: empty }, file)).rejects.toThrow("no such database");
    await expect(backUp({ data }, join(empty, "typo", "b"))).rejects.toThrow("no folder");
    await expect(backUp({ data }, empty, { force: true })).rejects.toThrow("not an ordinary file");
    await expect(backUp({ data }, databaseIn(data), { force: true })).rejects.toThrow("database's own file");
    expect(readdirSync(empty)).toEqual([]);
  });
});

describe("across releases", () => {
  test("an older database is backed up as it is, and its backup is migrated on a copy", async () => {
    const [data, target, file] = [await playedFolder(), newFolder(), join(newFolder(), "b")];
    const live = bytesOf(databaseIn(data));
    await inLaterRelease(addBadges, async () => {
      expect((await backUp({ data }, file)).tables).not.toHaveProperty("badge");
      const backup = bytesOf(file);
      await restore({ data: target }, file);
      expect([bytesOf(databaseIn(data)), bytesOf(file)]).toEqual([live, backup]);
    });
    expect(await everyRow({ data: target })).toEqual({ ...(await everyRow({ data })), badge: [] });
  });

  test("a later migration's table is copied too, and this release refuses such data", async () => {
    const [data, target, file] = [await playedFolder(), newFolder(), join(newFolder(), "b")];
    await inLaterRelease(addBadges, async () => {
      await withDatabase({ data });
      change(data, "insert into badge select id from user");
      await backUp({ data }, file);
      await restore({ data: target }, file);
    });
    expect((await everyRow({ data: target })).badge).toHaveLength(3);
    await expect(restore({ data: newFolder() }, file)).rejects.toThrow("newer release");
    await expect(backUp({ data }, `${file}2`)).rejects.toThrow("newer release");
  });
});

describe("a restore", () => {
  test("names what is wrong with a file, and creates nothing", async () => {
    const { data, file } = await backedUp();
    const [good, target] = [readFileSync(file), newFolder()];
    const changed = Buffer.from(good);
    changed.write("Eve", good.indexOf("Ada"));
    for (const [content, cause] of [
      ["", "It is empty"],
      ["Dear diary", "not a Wardroom backup"],
      [readFileSync(databaseIn(data)), 'not one that "wardroom backup" made'],
      [good.subarray(0, 50), "truncated"],
      [good.subarray(0, -1), "truncated"],
      [changed, "damaged"],
    ]) {
      writeFileSync(file, content);
      await expect(restore({ data: target }, file)).rejects.toThrow(cause);
    }
    await expect(restore({ data: target }, `${file}2`)).rejects.toThrow("no such file");
    await expect(restore({ data: target }, data)).rejects.toThrow("not an ordinary file");
    expect(readdirSync(target)).toEqual([]);
  });

  test("neither overwrites nor migrates a database that holds data", async () => {
    const [{ file }, data] = [await backedUp(), await playedFolder()];
    const before = bytesOf(databaseIn(data));
    await expect(inLaterRelease(addBadges, () => restore({ data }, file))).rejects.toThrow(
      "holds data already",
    );
    expect([bytesOf(databaseIn(data)), existsSync(listIn(data))]).toEqual([before, false]);
  });

  test("overwrites no word list", async () => {
    const [{ file }, data] = [await backedUp(), newFolder()];
    addList(data, "mine");
    await expect(restore({ data }, file)).rejects.toThrow("café.txt differs");
    expect([readFileSync(listIn(data), "utf8"), (await everyRow({ data })).user]).toEqual(["mine", []]);
  });

  test("that stops halfway loads nothing, and can be run again", async () => {
    const [{ data, file }, target] = [await backedUp(), { data: newFolder() }];
    await withDatabase(target);
    const empty = await everyRow(target);
    await expect(restore(target, file, interruptedAfter(20))).rejects.toThrow("Nothing was loaded");
    expect([await everyRow(target), existsSync(listIn(target.data))]).toEqual([empty, false]);
    await restore(target, file);
    expect(await everyRow(target)).toEqual(await everyRow({ data }));
  });
});
