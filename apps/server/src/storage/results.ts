import { randomUUID } from "node:crypto";
import type { GameResult } from "@wardroom/rooms";
import type { Database } from "./database.ts";

export async function saveResult(db: Database, { roomId, game, seats, details }: GameResult): Promise<void> {
  const id = randomUUID();
  await db.transaction().execute(async (transaction) => {
    await transaction
      .insertInto("result")
      .values({ id, roomId, game, endedAt: new Date().toISOString(), details: JSON.stringify(details) })
      .execute();
    await transaction
      .insertInto("resultSeat")
      .values(
        seats.map((seat) => ({ ...seat, resultId: id, userId: seat.userId ?? null, won: Number(seat.won) })),
      )
      .execute();
  });
}
