import { existsSync } from "node:fs";
import { open } from "node:fs/promises";
import { setTimeout as pause } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { Kysely, SqliteDialect } from "kysely";
import type { Database, Engine, Tables } from "./database.ts";
import { appliedMigrations, isUpToDate, migrate } from "./migrate.ts";

/** How long another process's migration may take. */
const LOCK_PATIENCE_MS = 300_000;
const LOCK_RETRY_MS = 20;

export function kyselyOn(database: Sqlite.Database): Database {
  return new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
}

/** Neither migrates nor creates the file. */
export async function readSqlite<Result>(
  file: string,
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  const sqlite = new Sqlite(file, { readonly: true });
  return work(kyselyOn(sqlite)).finally(() => sqlite.close());
}

export async function openSqlite(file: string): Promise<Engine> {
  const deadline = Date.now() + LOCK_PATIENCE_MS;
  for (;;) {
    try {
      return { db: await openMigrated(file), flush: () => flushLog(file), probes: [] };
    } catch (error) {
      // SQLite's own timeout does not cover the change of journal mode.
      if (!String((error as { code?: string }).code).startsWith("SQLITE_BUSY") || Date.now() > deadline)
        throw error;
      await pause(LOCK_RETRY_MS);
    }
  }
}

async function openMigrated(file: string): Promise<Database> {
  // A writer that closes folds a crash's log into the file, which must not happen to a newer release's.
  if (existsSync(file) && existsSync(`${file}-wal`)) await readSqlite(file, appliedMigrations);
  const sqlite = new Sqlite(file);
  const db = kyselyOn(sqlite);
  try {
    sqlite.pragma("foreign_keys = ON");
    if (!(await isUpToDate(db))) {
      // Kysely would run SQLite's migrations outside a transaction, and without a lock against another process.
      sqlite.exec("begin immediate");
      await migrate(db);
      sqlite.exec("commit");
    }
    sqlite.pragma("journal_mode = WAL");
    sqlite.pragma("synchronous = NORMAL");
    return db;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

/** What `synchronous = FULL` does at each commit, but off the event loop, where a slow disk stalls no match. */
async function flushLog(file: string): Promise<void> {
  const log = await open(`${file}-wal`, "r+");
  await log.datasync().finally(() => log.close());
}
