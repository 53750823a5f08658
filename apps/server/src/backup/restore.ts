import { existsSync } from "node:fs";
import { chmod, copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import type { Database } from "../storage/database.ts";
import { appliedMigrations, isUpToDate } from "../storage/migrate.ts";
import { openSqlite, readSqlite } from "../storage/sqlite.ts";
import { failure, nameOf, openStorage, sqliteFileIn, type StorageSettings } from "../storage/storage.ts";
import { type Contents, copyTables, tablesInOrder, type Watcher } from "./copy.ts";
import { checkSeal } from "./seal.ts";
import { inSnapshot, inSqliteSnapshot, type Snapshot } from "./snapshot.ts";
import { FILES_TABLE, unpackWordLists } from "./word-list-files.ts";

/** An older release's backup is migrated on a copy. */
async function inUpToDate<Result>(
  file: string,
  work: (backup: Snapshot) => Promise<Result>,
): Promise<Result> {
  if (await readSqlite(file, isUpToDate)) return inSqliteSnapshot(file, work);
  const folder = await mkdtemp(join(tmpdir(), "wardroom-restore-"));
  try {
    const copy = sqliteFileIn(folder);
    await copyFile(file, copy);
    await chmod(copy, 0o600);
    await (await openSqlite(copy)).db.destroy();
    return await inSqliteSnapshot(copy, work);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Opening a database gives it a secret, which is no data while nobody has signed in. */
async function checkEmpty(db: Database, tables: string[]): Promise<void> {
  await appliedMigrations(db);
  for (const { name, schema } of await db.introspection.getTables()) {
    if (name === "setting" || !tables.includes(name)) continue;
    const table = schema ? sql.id(schema, name) : sql.id(name);
    if ((await sql`select 1 from ${table} limit 1`.execute(db)).rows.length > 0)
      throw new Error("The database holds data already. Restore into a new data folder or a new database.");
  }
}

async function load(backup: Snapshot, where: StorageSettings, watcher: Watcher): Promise<Contents> {
  const tables = (await tablesInOrder(backup.db)).filter((name) => name !== FILES_TABLE);
  // Before it is opened, so that a database which is refused has not been migrated either.
  if (where.databaseUrl || existsSync(sqliteFileIn(where.data)))
    await inSnapshot(where, ({ db }) => checkEmpty(db, tables));
  const { db, flush } = await openStorage(where, { patient: true });
  const written: string[] = [];
  try {
    const contents = await db
      .transaction()
      .execute(async (transaction) => {
        // Writing first makes another restore, or a new guest, wait.
        await transaction.deleteFrom("setting").execute();
        await checkEmpty(transaction, tables);
        const wordLists = await unpackWordLists(backup.db, where.data, written);
        return { ...(await copyTables(backup, transaction, tables, watcher)), wordLists };
      })
      .catch(async (error: unknown) => {
        for (const path of written) await rm(path);
        throw error;
      });
    await flush();
    return contents;
  } finally {
    await db.destroy();
  }
}

/** Loads a backup into an empty database, all or nothing. */
export async function restore(
  where: StorageSettings,
  file: string,
  watcher: Watcher = {},
): Promise<Contents> {
  try {
    await checkSeal(file);
    return await inUpToDate(file, (backup) =>
      load(backup, where, watcher).catch((cause: unknown) =>
        Promise.reject(failure(`Nothing was loaded into ${nameOf(where)}`, cause)),
      ),
    );
  } catch (cause) {
    throw failure(`Cannot restore ${file}`, cause);
  }
}
