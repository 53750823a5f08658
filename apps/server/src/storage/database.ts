import type { Kysely } from "kysely";
import type { AccountTables } from "../accounts/tables.ts";
import type { Probe } from "../health.ts";
import type { RecordTables } from "../records/tables.ts";
import type { SocialTables } from "../social/tables.ts";

export interface Tables extends AccountTables, RecordTables, SocialTables {
  setting: { name: string; value: string };
  wordList: { hash: string; gzippedWords: Buffer };
  gameTable: {
    id: string;
    owner: string;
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
  puzzleSharer: { userId: string; puzzleId: string };
  puzzleAttempt: { puzzleId: string; userId: string; score: number; attempt: string; createdAt: string };
}

export type Database = Kysely<Tables>;

/** SQLite or PostgreSQL. Both have the same tables, of text and numbers, and take the same queries. */
export interface Engine {
  db: Database;
  /** Resolves once all that is committed is on the disk. */
  flush: () => Promise<void>;
  /** None for a database that cannot go away. */
  probes: Probe[];
}

/**
 * Makes a transaction wait for every other that calls this, for a check that no constraint can express. SQLite has
 * one writer anyway, and PostgreSQL locks the row.
 */
export async function takeTurn(transaction: Database): Promise<void> {
  await transaction.updateTable("setting").set({ name: "secret" }).where("name", "=", "secret").execute();
}

export function isDuplicate(error: unknown): boolean {
  return ["SQLITE_CONSTRAINT_UNIQUE", "23505"].includes(String((error as { code?: string }).code));
}
