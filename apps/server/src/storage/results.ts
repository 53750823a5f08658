import { randomUUID } from "node:crypto";
import type { GameResult } from "@wardroom/rooms";
import type { Database } from "./database.ts";

/** Call it inside a transaction. */
export async function insertResult(
  db: Database,
  { roomId, game, seats, details }: GameResult,
): Promise<void> {
  const id = randomUUID();
  await db
    .insertInto("result")
    .values({ id, roomId, game, endedAt: new Date().toISOString(), details: JSON.stringify(details) })
    .execute();
  await db
    .insertInto("resultSeat")
    .values(
      seats.map((seat) => ({ ...seat, resultId: id, userId: seat.userId ?? null, won: Number(seat.won) })),
    )
    .execute();
}
