import type { ColumnDefinitionBuilder, Kysely, Migration } from "kysely";

export type Schema = Kysely<unknown>["schema"];

export const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export const ofUser = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references("user.id").onDelete("cascade");

export function migration(change: (schema: Schema) => Promise<void>): Migration {
  return { up: (db: Kysely<unknown>) => change(db.schema) };
}
