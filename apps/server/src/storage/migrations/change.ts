import type { ColumnDefinitionBuilder, Kysely, Migration } from "kysely";

export type Schema = Kysely<unknown>["schema"];

export const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** Kysely runs SQLite's migrations outside a transaction, where a crash would leave half of one. */
export function atomic(change: (schema: Schema) => Promise<void>): Migration {
  return {
    up: (db: Kysely<unknown>) =>
      db.isTransaction ? change(db.schema) : db.transaction().execute(({ schema }) => change(schema)),
  };
}
