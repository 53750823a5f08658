import { required, type Schema } from "./change.ts";

/** What every process of a cluster must agree on, and a backup must hold. */
export async function createSharedTables(schema: Schema): Promise<void> {
  await schema
    .createTable("setting")
    .addColumn("name", "text", (column) => column.primaryKey().notNull())
    .addColumn("value", "text", required)
    .execute();
  await schema
    .createTable("wordList")
    .addColumn("hash", "text", (column) => column.primaryKey().notNull())
    .addColumn("gzippedWords", "bytea", required)
    .execute();
}
