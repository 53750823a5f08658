import { open } from "node:fs/promises";
import Sqlite from "better-sqlite3";
import { Kysely, Migrator, SqliteDialect } from "kysely";
import type { AccountTables } from "../accounts/tables.ts";
import type { RecordTables } from "../records/tables.ts";
import type { SocialTables } from "../social/tables.ts";
import { MIGRATIONS } from "./migrations/index.ts";

export interface Tables extends AccountTables, RecordTables, SocialTables {
  gameTable: {
    id: string;
    game: string;
    listed: number;
    updatedAt: string;
    closedAt: string | null;
    searchKey: string;
    listing: string;
    record: string;
  };
  tableMember: { tableId: string; userId: string };
  tableDesign: { tableId: string; design: string };
  design: {
    id: string;
    authorId: string;
    title: string;
    about: string;
    game: string | null;
    published: number;
    barredAt: string | null;
    revision: number;
    updatedAt: string;
    files: string;
  };
  move: { tableId: string; number: number; ask: string | null; record: string };
  puzzle: {
    id: string;
    day: string | null;
    roomId: string | null;
    title: string;
    position: string;
    wordsHash: string;
    createdAt: string;
  };
  puzzleAttempt: { puzzleId: string; userId: string; score: number; attempt: string; createdAt: string };
}

export type Database = Kysely<Tables>;

export async function openDatabase(file: string): Promise<Database> {
  try {
    const sqlite = new Sqlite(file);
    sqlite.pragma("journal_mode = WAL");
    sqlite.pragma("synchronous = NORMAL");
    sqlite.pragma("foreign_keys = ON");
    const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: sqlite }) });
    await migrate(db);
    return db;
  } catch (cause) {
    throw new Error(`Cannot open the database ${file}: ${(cause as Error).message}`, { cause });
  }
}

/** What `synchronous = FULL` does at each commit, but off the event loop, where a slow disk stalls no match. */
export async function flushDatabase(file: string): Promise<void> {
  const log = await open(`${file}-wal`, "r+");
  await log.datasync().finally(() => log.close());
}

async function migrate(db: Database): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(MIGRATIONS) } });
  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error) throw error;
}
