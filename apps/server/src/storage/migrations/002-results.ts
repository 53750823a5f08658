import { required, type Schema } from "./change.ts";

export async function createResultTables(schema: Schema): Promise<void> {
  await schema
    .createTable("result")
    .addColumn("id", "text", (column) => column.primaryKey().notNull())
    .addColumn("roomId", "text", required)
    .addColumn("game", "text", required)
    .addColumn("endedAt", "text", required)
    .addColumn("unrated", "text")
    .addColumn("details", "text", required)
    .execute();
  await schema
    .createTable("resultSeat")
    .addColumn("resultId", "text", (column) => column.notNull().references("result.id").onDelete("cascade"))
    .addColumn("seat", "integer", required)
    .addColumn("userId", "text", (column) => column.references("user.id").onDelete("set null"))
    .addColumn("name", "text", required)
    .addColumn("side", "integer", required)
    .addColumn("place", "integer", required)
    .addColumn("resigned", "integer", required)
    .addColumn("figures", "text", required)
    .addColumn("rating", "integer")
    .addColumn("ratingChange", "integer")
    .addColumn("won", "integer", required)
    .addColumn("score", "double precision", required)
    .addPrimaryKeyConstraint("resultSeat_key", ["resultId", "seat"])
    .execute();
  await schema.createIndex("resultSeat_userId_idx").on("resultSeat").column("userId").execute();
}
