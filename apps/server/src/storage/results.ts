import { randomUUID } from "node:crypto";
import type { GameResult, ResultSeat } from "@wardroom/rooms";
import { DELETED_NAME } from "@wardroom/rooms/protocol";
import { wereMembers } from "../accounts/members.ts";
import { rateSeats } from "../records/ratings.ts";
import type { Database } from "./database.ts";

/** Someone may have deleted their account since they sat down. */
async function withLivingUsers(db: Database, seats: ResultSeat[]): Promise<ResultSeat[]> {
  const ids = seats.map(({ userId }) => userId ?? "");
  const users = await db.selectFrom("user").select(["id", "name"]).where("id", "in", ids).execute();
  return seats.map((seat) => {
    if (!seat.userId) return seat;
    const user = users.find(({ id }) => id === seat.userId);
    return user
      ? { ...seat, name: seat.name || user.name }
      : { ...seat, userId: undefined, name: DELETED_NAME };
  });
}

/** The result and the ratings that it moves. Call it inside a transaction. */
export async function insertResult(
  db: Database,
  result: GameResult,
  resultId: string = randomUUID(),
): Promise<void> {
  const { roomId, game, startedAtMs, details } = result;
  const endedAt = new Date().toISOString();
  const seats = await withLivingUsers(db, result.seats);
  const userIds = [...new Set(seats.flatMap(({ userId }) => userId ?? []))];
  const allMembers = await wereMembers(db, userIds, startedAtMs);
  const unrated = result.unrated ?? (allMembers ? null : "guests");
  const moves = await rateSeats(db, game, unrated ? [] : seats);

  await db
    .insertInto("result")
    .values({ id: resultId, roomId, game, endedAt, unrated, details: JSON.stringify(details) })
    .execute();
  const rows = seats.map(({ seat, userId = null, name, side, place, score, won, resigned, figures }) => ({
    ...{ resultId, seat, userId, name, side, place, score, won: Number(won), resigned: Number(resigned) },
    ...{ figures: JSON.stringify(figures), rating: null, ratingChange: null },
    ...moves.get(seat),
  }));
  await db.insertInto("resultSeat").values(rows).execute();
  if (userIds.length === 0) return;
  await db
    .insertInto("userResult")
    .values(userIds.map((userId) => ({ userId, endedAt, resultId, game })))
    .execute();
}
