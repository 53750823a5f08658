import { readdirSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { afterAll, describe, expect, test } from "vitest";
import { backUp } from "../../apps/server/src/backup/backup.ts";
import { restore } from "../../apps/server/src/backup/restore.ts";
import { everyRow, newFolder, playedFolder } from "../storage/databases.ts";
import { testExpiry } from "../storage/expiry-rules.ts";
import { testMigrations } from "../storage/migration-rules.ts";
import { until } from "../support/arena.ts";
import { run } from "../support/command.ts";
import { testServer } from "../support/server.ts";
import { sql } from "../support/table.ts";
import { query, startPostgres } from "./postgres.ts";

const postgres = await startPostgres();
afterAll(() => postgres.remove());
const newDatabase = async () => ({ data: newFolder(), databaseUrl: await postgres.newDatabase() });

async function backupOf(where, options) {
  const file = join(newFolder(), "club.backup");
  await backUp(where, file, options);
  return file;
}

describe("backups", () => {
  test("every row is the same after SQLite, PostgreSQL and SQLite again", async () => {
    const [first, second, third] = [
      { data: await playedFolder() },
      await newDatabase(),
      { data: newFolder() },
    ];
    // More rows than one batch holds, with text and doubles that a careless copy would change.
    sql(
      first.data,
      `with recursive n(i) as (select 1 union all select i + 1 from n where i < 700)
       insert into rating select id, ? || i, 1.0 / i, 1e-300 * i, -i, 2147483647, 0 from n, user`,
      "’\\🎲'\"",
    );
    const rows = await everyRow(first);
    await restore(second, await backupOf(first));
    expect(await everyRow(second)).toEqual(rows);
    const file = join(newFolder(), "club.backup");
    expect(await run(["backup", file], { DATABASE_URL: second.databaseUrl })).toMatchObject({
      code: 0,
      stderr: "",
    });
    await restore(third, file);
    expect(await everyRow(third)).toEqual(rows);
    await expect(restore(second, file)).rejects.toThrow("holds data already");
  });

  test("a backup is of one moment, and holds up no writer", async () => {
    const [live, restored] = [await newDatabase(), { data: newFolder() }];
    await restore(live, await backupOf({ data: await playedFolder() }));
    const before = await everyRow(live);
    const holder = new pg.Client(live.databaseUrl);
    await holder.connect();
    // The lock stops the backup after its snapshot has begun, and before it has read a move.
    await holder.query("begin; lock table move; delete from move");
    const backup = backupOf(live);
    await until(
      async () => (await query(live.databaseUrl, "select 1 from pg_locks where not granted")).length,
    );
    await query(live.databaseUrl, `update "user" set name = 'Changed'`);
    await holder.query("commit").finally(() => holder.end());
    await restore(restored, await backup);
    expect([await everyRow(restored), (await everyRow(live)).move]).toEqual([before, []]);
  });

  test("a row that PostgreSQL refuses leaves it empty, and of two restores at once one loads", async () => {
    const [source, target] = [{ data: await playedFolder() }, await newDatabase()];
    const [rows, good] = [await everyRow(source), await backupOf(source)];
    sql(source.data, "update rating set games = 1e12");
    await expect(restore(target, await backupOf(source))).rejects.toThrow("table rating could not be copied");
    expect((await everyRow(target)).user).toEqual([]);
    const both = await Promise.allSettled([restore(target, good), restore(target, good)]);
    expect(both.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
      expect.stringContaining("holds data already"),
    ]);
    expect(await everyRow(target)).toEqual(rows);
  });

  test("a wrong database is an error without the password, and is not migrated", async () => {
    const where = await newDatabase();
    const file = join(where.data, "b");
    await expect(backUp(where, file)).rejects.toThrow("no Wardroom data");
    const { message } = await backUp({ ...where, databaseUrl: `${where.databaseUrl}typo` }, file).catch(
      (error) => error,
    );
    expect(message).toContain("does not exist");
    expect(message).not.toContain(new URL(where.databaseUrl).password);
    expect([await everyRow(where), readdirSync(where.data)]).toEqual([{}, []]);
  });
});

describe("migrations", () => testMigrations(newDatabase));

describe("expiry", async () => {
  const databaseUrl = await postgres.newDatabase();
  testExpiry(await testServer({ databaseUrl }), databaseUrl);
});
