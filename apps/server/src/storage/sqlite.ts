import { open } from "node:fs/promises";
import Sqlite from "better-sqlite3";
import { Kysely, SqliteDialect } from "kysely";
import type { Engine, Tables } from "./database.ts";
import { migrate } from "./migrate.ts";

export async function openSqlite(file: string): Promise<Engine> {
  const sqlite = new Sqlite(file);
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: sqlite }) });
  try {
    sqlite.pragma("foreign_keys = ON");
    // Kysely would run SQLite's migrations outside a transaction, and without a lock against another process.
    sqlite.exec("begin immediate");
    await migrate(db);
    sqlite.exec("commit");
    sqlite.pragma("journal_mode = WAL");
    sqlite.pragma("synchronous = NORMAL");
  } catch (error) {
    sqlite.close();
    throw error;
  }
  return { db, flush: () => flushLog(file), probes: [] };
}

/** What `synchronous = FULL` does at each commit, but off the event loop, where a slow disk stalls no match. */
async function flushLog(file: string): Promise<void> {
  const log = await open(`${file}-wal`, "r+");
  await log.datasync().finally(() => log.close());
}
