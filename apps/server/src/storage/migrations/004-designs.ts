import { required, type Schema } from "./change.ts";

export async function createDesignTables(schema: Schema): Promise<void> {
  await schema
    .createTable("design")
    .addColumn("id", "text", (column) => column.primaryKey().notNull())
    .addColumn("authorId", "text", (column) => column.notNull().references("user.id").onDelete("cascade"))
    .addColumn("title", "text", required)
    .addColumn("about", "text", required)
    .addColumn("game", "text")
    .addColumn("published", "integer", required)
    .addColumn("barredAt", "text")
    .addColumn("revision", "integer", required)
    .addColumn("updatedAt", "text", required)
    .addColumn("files", "text", required)
    .execute();
  await schema
    .createTable("tableDesign")
    .addColumn("tableId", "text", (column) =>
      column.primaryKey().notNull().references("gameTable.id").onDelete("cascade"),
    )
    .addColumn("design", "text", required)
    .execute();
  await schema.createIndex("design_authorId_idx").on("design").column("authorId").execute();
  await schema.createIndex("design_published_idx").on("design").columns(["published", "updatedAt"]).execute();
}
