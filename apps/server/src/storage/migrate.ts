import { Migrator } from "kysely";
import type { Database } from "./database.ts";
import { MIGRATIONS } from "./migrations/index.ts";

/** On PostgreSQL, Kysely runs them all in one transaction, under a lock that other processes wait for. */
export async function migrate(db: Database): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(MIGRATIONS) } });
  const { error } = await migrator.migrateToLatest();
  if (!(error instanceof Error)) return;
  if (/previously executed migration .* is missing/.test(error.message))
    throw new Error(
      "It was made by a newer release of Wardroom, and has not been changed. Upgrade to use it.",
    );
  throw error;
}
