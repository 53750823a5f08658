import { Kysely, PostgresDialect, sql } from "kysely";
import type { Database, Tables } from "../storage/database.ts";
import { readSqlite } from "../storage/sqlite.ts";
import { sqliteFileIn, type StorageSettings } from "../storage/storage.ts";

const CONNECT_MS = 5000;
const FETCH_ROWS = 100;

export type Row = Record<string, string | number | Buffer | null>;

/** A database as it was at one moment. It cannot be written, and holds up nobody who writes. */
export interface Snapshot {
  db: Database;
  rowsOf(table: string): AsyncIterable<Row>;
}

type Work<Result> = (snapshot: Snapshot) => Promise<Result>;

/** For a table that is known only by its name. */
export function untyped(db: Database): Kysely<Record<string, Row>> {
  return db as unknown as Kysely<Record<string, Row>>;
}

export function inSqliteSnapshot<Result>(file: string, work: Work<Result>): Promise<Result> {
  return readSqlite(file, (connection) =>
    connection
      .transaction()
      .execute((db) => work({ db, rowsOf: (table) => untyped(db).selectFrom(table).selectAll().stream() })),
  );
}

async function* fetchRows(db: Database, table: string): AsyncIterable<Row> {
  await sql`declare walk no scroll cursor for select * from ${sql.table(table)}`.execute(db);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(FETCH_ROWS)} from walk`.execute(db);
    if (rows.length === 0) break;
    yield* rows;
  }
  await sql`close walk`.execute(db);
}

async function inPostgresSnapshot<Result>(url: string, work: Work<Result>): Promise<Result> {
  const { default: pg } = await import("pg");
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: CONNECT_MS, keepAlive: true });
  // A lost connection is reported by the query that needs it. Unheard, it would end the process.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));
  const connection = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  return connection
    .transaction()
    .setIsolationLevel("repeatable read")
    .setAccessMode("read only")
    .execute((db) => work({ db, rowsOf: (table) => fetchRows(db, table) }))
    .finally(() => connection.destroy());
}

/** Unlike `openStorage`, it creates nothing and migrates nothing. */
export function inSnapshot<Result>(
  { data, databaseUrl }: StorageSettings,
  work: Work<Result>,
): Promise<Result> {
  return databaseUrl ? inPostgresSnapshot(databaseUrl, work) : inSqliteSnapshot(sqliteFileIn(data), work);
}
