import { ofUser, required, type Schema } from "./change.ts";

export async function createRecordTables(schema: Schema): Promise<void> {
  await schema
    .createTable("rating")
    .addColumn("userId", "text", ofUser)
    .addColumn("game", "text", required)
    .addColumn("mu", "double precision", required)
    .addColumn("sigma", "double precision", required)
    .addColumn("rating", "integer", required)
    .addColumn("games", "integer", required)
    .addColumn("wins", "integer", required)
    .addPrimaryKeyConstraint("rating_key", ["userId", "game"])
    .execute();
  // One row however many seats the user held, in the order that a profile lists them.
  await schema
    .createTable("userResult")
    .addColumn("userId", "text", ofUser)
    .addColumn("endedAt", "text", required)
    .addColumn("resultId", "text", (column) => column.notNull().references("result.id").onDelete("cascade"))
    .addColumn("game", "text", required)
    .addPrimaryKeyConstraint("userResult_key", ["userId", "endedAt", "resultId"])
    .execute();
  await schema
    .createTable("erasure")
    .addColumn("userId", "text", (column) => column.primaryKey().notNull())
    .addColumn("name", "text", required)
    .addColumn("createdAt", "text", required)
    .execute();

  const indexes: [table: string, ...columns: string[]][] = [
    ["rating", "game", "rating"],
    ["userResult", "userId", "game", "endedAt", "resultId"],
    ["userResult", "resultId"],
    ["puzzleAttempt", "userId", "puzzleId"],
    ["user", "createdAt"],
    ["user", "role", "createdAt"],
    // With the key in it, an admin's search reads no table that it does not show.
    ["gameTable", "updatedAt", "id", "searchKey"],
  ];
  for (const [table, ...columns] of indexes)
    await schema
      .createIndex(`${table}_${columns.join("_")}_idx`)
      .on(table)
      .columns(columns)
      .execute();
}
