import type { ColumnDefinitionBuilder, Kysely, Migration } from "kysely";

export type Schema = Kysely<unknown>["schema"];

export const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export function migration(change: (schema: Schema) => Promise<void>): Migration {
  return { up: (db: Kysely<unknown>) => change(db.schema) };
}
