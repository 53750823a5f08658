import { copyFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { openSqlite } from "../../apps/server/src/storage/sqlite.ts";
import { COMMITS_PER_CHECKPOINT } from "../../apps/server/src/storage/write-ahead-log.ts";
import { newFolder } from "./databases.ts";

const workers = new URL("../../dist/server/", import.meta.url).href;

test("a worker copies the log into the database's own file, while writes go on", async () => {
  const folder = newFolder();
  const { db, flush } = await openSqlite(join(folder, "live"), workers);
  onTestFinished(() => db.destroy());
  const write = (name) => db.insertInto("setting").values({ name, value: "" }).execute().then(flush);
  function rowsWithoutTheLog() {
    copyFileSync(join(folder, "live"), join(folder, "copy"));
    const copy = new Sqlite(join(folder, "copy"));
    const count = copy.prepare("select count(*) from setting").pluck().get();
    copy.close();
    return count;
  }

  await Promise.all(
    Array.from({ length: COMMITS_PER_CHECKPOINT - 1 }, (_, index) => write(`early ${index}`)),
  );
  expect(rowsWithoutTheLog()).toBe(0);
  for (let index = 0; index < 20; index++) await write(`late ${index}`);
  await expect.poll(rowsWithoutTheLog).toBeGreaterThanOrEqual(COMMITS_PER_CHECKPOINT);
  expect(await db.selectFrom("setting").selectAll().execute()).toHaveLength(COMMITS_PER_CHECKPOINT + 19);
});
