import { required, type Schema } from "./change.ts";

export async function createPuzzleTables(schema: Schema): Promise<void> {
  await schema
    .createTable("puzzle")
    .addColumn("id", "text", (column) => column.primaryKey().notNull())
    .addColumn("day", "text", (column) => column.unique())
    // No reference, because a puzzle outlives the table that it came from.
    .addColumn("roomId", "text", (column) => column.unique())
    .addColumn("title", "text", required)
    .addColumn("position", "text", required)
    .addColumn("wordsHash", "text", required)
    .addColumn("createdAt", "text", required)
    .execute();
  // Several people may share one table's puzzle.
  await schema
    .createTable("puzzleSharer")
    .addColumn("userId", "text", (column) => column.notNull().references("user.id").onDelete("cascade"))
    .addColumn("puzzleId", "text", (column) => column.notNull().references("puzzle.id").onDelete("cascade"))
    .addPrimaryKeyConstraint("puzzleSharer_key", ["userId", "puzzleId"])
    .execute();
  await schema
    .createTable("puzzleAttempt")
    .addColumn("puzzleId", "text", (column) => column.notNull().references("puzzle.id").onDelete("cascade"))
    .addColumn("userId", "text", (column) => column.notNull().references("user.id").onDelete("cascade"))
    .addColumn("score", "double precision", required)
    .addColumn("attempt", "text", required)
    .addColumn("createdAt", "text", required)
    .addPrimaryKeyConstraint("puzzleAttempt_pkey", ["puzzleId", "userId"])
    .execute();
}
