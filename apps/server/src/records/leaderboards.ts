import type { Leaderboard, Rating } from "@wardroom/rooms/protocol";
import type { Database } from "../storage/database.ts";
import { pageOf } from "./paging.ts";

const PROVISIONAL_GAMES = 10;
const COLUMNS = ["game", "rating", "games", "wins"] as const;

function shown(row: Omit<Rating, "rank" | "provisional">, rank: unknown): Rating {
  return { ...row, provisional: row.games < PROVISIONAL_GAMES, rank: Number(rank) };
}

export async function ratingsOf(db: Database, userId: string): Promise<Rating[]> {
  const rows = await db
    .selectFrom("rating")
    .select(COLUMNS)
    .select((row) =>
      row
        .selectFrom("rating as other")
        .innerJoin("user", "user.id", "other.userId")
        .select(({ fn }) => fn.countAll().as("count"))
        .whereRef("other.game", "=", "rating.game")
        .whereRef("other.rating", ">", "rating.rating")
        .where("bannedAt", "is", null)
        .as("ahead"),
    )
    .where("userId", "=", userId)
    .orderBy("game")
    .execute();
  return rows.map(({ ahead, ...row }) => shown(row, Number(ahead) + 1));
}

/** Banned users are left out. */
export async function leaderboard(
  db: Database,
  game: string,
  page: number,
  viewerId: string,
): Promise<Leaderboard> {
  const standings = db
    .selectFrom("rating")
    .innerJoin("user", "user.id", "userId")
    .select([...COLUMNS, "id", "name"])
    .select(({ fn }) =>
      fn
        .agg("rank")
        .over((over) => over.orderBy("rating.rating", "desc"))
        .as("rank"),
    )
    .where("game", "=", game)
    .where("bannedAt", "is", null)
    .orderBy("rating.rating", "desc")
    .orderBy("userId");
  const { items, more } = await pageOf(page, (limit, offset) =>
    standings.limit(limit).offset(offset).execute(),
  );
  return {
    items: items.map(({ id, name, rank, ...row }) => ({ user: { id, name }, ...shown(row, rank) })),
    more,
    own: (await ratingsOf(db, viewerId)).find((rating) => rating.game === game) ?? null,
  };
}
