import type { Listing } from "@wardroom/rooms";
import type { FinishedGame, Finisher } from "@wardroom/rooms/protocol";
import type { Database, Tables } from "../storage/database.ts";
import { readListing } from "../storage/tables.ts";

export interface GamesWanted {
  userId: string;
  /** Who is asking, which decides whether a table's id is given. */
  viewerId: string;
  game?: string;
  limit: number;
  offset: number;
}

/** A private table's id is its secret. */
function replayOf(table: Listing | undefined, viewerId: string): FinishedGame["replay"] {
  if (!table) return "none";
  const { id, hidden, password, locked } = table.room;
  return (hidden || password || locked) && !table.members.includes(viewerId) ? "private" : { roomId: id };
}

type SeatRow = Tables["resultSeat"] & { nameNow: string | null };

/** A guest's name changes. Seats that shared a device keep the names that told them apart. */
function finisherOf(row: SeatRow, _index: number, all: SeatRow[]): Finisher {
  const shared = all.some((other) => other !== row && other.userId === row.userId);
  const name = shared ? row.name : (row.nameNow ?? row.name);
  const { seat, userId, side, place, score, won, resigned, figures, rating, ratingChange } = row;
  return {
    ...{ seat, userId, name, side, place, score, won: won === 1, resigned: resigned === 1 },
    figures: JSON.parse(figures) as Finisher["figures"],
    rating: rating === null ? null : { after: rating, change: ratingChange ?? 0 },
  };
}

/** Newest first. */
export async function finishedGames(db: Database, wanted: GamesWanted): Promise<FinishedGame[]> {
  const { userId, viewerId, game, limit, offset } = wanted;
  const own = db.selectFrom("userResult").select("resultId").where("userId", "=", userId);
  const page = (game ? own.where("game", "=", game) : own)
    .orderBy("endedAt", "desc")
    .orderBy("resultId", "desc")
    .limit(limit)
    .offset(offset);
  const ids = (await page.execute()).map(({ resultId }) => resultId);
  if (ids.length === 0) return [];
  const results = await db
    .selectFrom("result")
    .leftJoin("gameTable", (join) => join.onRef("gameTable.id", "=", "roomId").on("closedAt", "is", null))
    .select(["result.id", "result.game", "endedAt", "unrated", "listing"])
    .where("result.id", "in", ids)
    .orderBy("endedAt", "desc")
    .orderBy("result.id", "desc")
    .execute();
  const seats = await db
    .selectFrom("resultSeat")
    .leftJoin("user", "user.id", "userId")
    .selectAll("resultSeat")
    .select("user.name as nameNow")
    .where("resultId", "in", ids)
    .orderBy("place")
    .orderBy("side")
    .orderBy("seat")
    .execute();
  return results.map(({ listing, endedAt, ...result }) => ({
    ...result,
    endedAtMs: Date.parse(endedAt),
    players: seats.filter(({ resultId }) => resultId === result.id).map(finisherOf),
    replay: replayOf(listing === null ? undefined : readListing({ listing })[0], viewerId),
  }));
}
