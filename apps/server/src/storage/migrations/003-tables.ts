import type { ColumnDefinitionBuilder } from "kysely";
import { required, type Schema } from "./change.ts";

const ofTable = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references("gameTable.id").onDelete("cascade");

export async function createTableTables(schema: Schema): Promise<void> {
  await schema
    .createTable("gameTable")
    .addColumn("id", "text", (column) => column.primaryKey().notNull())
    .addColumn("owner", "text", required)
    .addColumn("game", "text", required)
    .addColumn("listed", "integer", required)
    .addColumn("updatedAt", "text", required)
    .addColumn("closedAt", "text")
    .addColumn("searchKey", "text", required)
    .addColumn("listing", "text", required)
    .addColumn("record", "text", required)
    .execute();
  await schema
    .createTable("tableMember")
    .addColumn("tableId", "text", ofTable)
    .addColumn("userId", "text", required)
    .addPrimaryKeyConstraint("tableMember_key", ["tableId", "userId"])
    .execute();
  await schema
    .createTable("move")
    .addColumn("tableId", "text", ofTable)
    .addColumn("number", "integer", required)
    .addColumn("ask", "text")
    .addColumn("record", "text", required)
    .addPrimaryKeyConstraint("move_key", ["tableId", "number"])
    .addUniqueConstraint("move_ask_key", ["tableId", "ask"])
    .execute();
  await schema.createIndex("gameTable_listed_idx").on("gameTable").columns(["listed", "updatedAt"]).execute();
  await schema.createIndex("tableMember_userId_idx").on("tableMember").column("userId").execute();
}
