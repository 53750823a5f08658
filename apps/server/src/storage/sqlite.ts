import { existsSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { Recent } from "@wardroom/rooms";
import Sqlite from "better-sqlite3";
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from "kysely";
import { BUILT_WORKERS } from "../workers.ts";
import type { Database, Engine, Tables } from "./database.ts";
import { appliedMigrations, isUpToDate, migrate } from "./migrate.ts";
import { MOST_LOG_PAGES, WriteAheadLog } from "./write-ahead-log.ts";

/** How long another process's migration may take. */
const LOCK_PATIENCE_MS = 300_000;
const LOCK_RETRY_MS = 20;

export function kyselyOn(database: SqliteDatabase): Database {
  return new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
}

function connectionTo(sqlite: Sqlite.Database, log: WriteAheadLog): SqliteDatabase {
  // Kysely would prepare each query anew, which costs more than running it.
  const statements = new Recent<SqliteStatement>({ values: 300, keyLength: 200_000 });
  return {
    prepare: (sql) => statements.get(sql, () => sqlite.prepare(sql)),
    close() {
      log.close();
      sqlite.close();
    },
  };
}

/** Neither migrates nor creates the file. */
export async function readSqlite<Result>(
  file: string,
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  const sqlite = new Sqlite(file, { readonly: true });
  return work(kyselyOn(sqlite)).finally(() => sqlite.close());
}

export async function openSqlite(file: string, workers: string = BUILT_WORKERS): Promise<Engine> {
  const deadline = Date.now() + LOCK_PATIENCE_MS;
  const log = new WriteAheadLog(file, workers);
  for (;;) {
    try {
      const db = await openMigrated(file, log);
      return { db, flush: () => log.flush(db), probes: [] };
    } catch (error) {
      // SQLite's own timeout does not cover the change of journal mode.
      if (!String((error as { code?: string }).code).startsWith("SQLITE_BUSY") || Date.now() > deadline)
        throw error;
      await pause(LOCK_RETRY_MS);
    }
  }
}

async function openMigrated(file: string, log: WriteAheadLog): Promise<Database> {
  // A writer that closes folds a crash's log into the file, which must not happen to a newer release's.
  if (existsSync(file) && existsSync(`${file}-wal`)) await readSqlite(file, appliedMigrations);
  const sqlite = new Sqlite(file);
  const db = kyselyOn(connectionTo(sqlite, log));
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
    sqlite.pragma(`wal_autocheckpoint = ${MOST_LOG_PAGES}`);
    return db;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}
