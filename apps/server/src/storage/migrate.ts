import { DEFAULT_MIGRATION_TABLE, Migrator, sql } from "kysely";
import type { Database } from "./database.ts";
import { MIGRATIONS } from "./migrations/index.ts";

/** The migrations that a database has had, in order. It only reads, and refuses a newer release's database. */
export async function appliedMigrations(db: Database): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === DEFAULT_MIGRATION_TABLE)) return [];
  const query = sql<{ name: string }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`;
  const names = (await query.execute(db)).rows.map(({ name }) => name).sort();
  if (names.every((name) => name in MIGRATIONS)) return names;
  throw new Error("It was made by a newer release of Wardroom, and has not been changed. Upgrade to use it.");
}

export async function isUpToDate(db: Database): Promise<boolean> {
  return (await appliedMigrations(db)).length === Object.keys(MIGRATIONS).length;
}

/**
 * Up to `last`, or else all of them. On PostgreSQL, Kysely runs them in one transaction, under a lock that other
 * processes wait for.
 */
export async function migrate(db: Database, last?: string): Promise<void> {
  if (await isUpToDate(db)) return;
  const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(MIGRATIONS) } });
  const { error, results } = await (last ? migrator.migrateTo(last) : migrator.migrateToLatest());
  if (error === undefined) return;
  const failed = results?.find(({ status }) => status === "Error");
  if (!failed) {
    // A newer release may have had the lock first.
    await appliedMigrations(db);
    throw error as Error;
  }
  const reason = (error as Error).message;
  throw new Error(`The migration ${failed.migrationName} failed, so nothing was changed: ${reason}`, {
    cause: error,
  });
}
