import type { ResultSeat } from "@wardroom/rooms";
import { ordinal, rate, rating as unknownSkill, type Rating as Skill } from "openskill";
import type { Database } from "../storage/database.ts";

/** A newcomer has 1000. */
const SCALE = { alpha: 40, target: 1000 };
/** The doubt that each game adds, so that a rating never sets hard. */
const TAU = 25 / 300;

export interface RatingMove {
  rating: number;
  ratingChange: number;
}

/** What OpenSkill is nearly sure that the player is worth. */
function ratingOf(skill: Skill): number {
  return Math.round(ordinal(skill, SCALE));
}

/** Each seat's skill after the game. A side is one team. */
function skillsAfter(
  seats: ResultSeat[],
  before: (seat: ResultSeat) => Skill,
): Map<ResultSeat, Skill | undefined> {
  const sides = [...new Set(seats.map(({ side }) => side))];
  const teams = sides.map((side) => seats.filter((seat) => seat.side === side));
  const rank = teams.map((team) => Math.min(...team.map(({ place }) => place)));
  const after = rate(
    teams.map((team) => team.map(before)),
    { rank, tau: TAU },
  ).flat();
  return new Map(teams.flat().map((seat, index) => [seat, after[index]]));
}

/** Rates a game's seats, and says what changed, by seat. Call it inside a transaction. */
export async function rateSeats(
  db: Database,
  game: string,
  seats: ResultSeat[],
): Promise<Map<number, RatingMove>> {
  const moves = new Map<number, RatingMove>();
  const userIds = seats.flatMap(({ userId }) => userId ?? []).sort();
  if (userIds.length === 0) return moves;
  // Writing first, and in one order, locks the rows against a game that ends on another process.
  const fresh = { game, ...unknownSkill(), rating: ratingOf(unknownSkill()), games: 1, wins: 0 };
  await db
    .insertInto("rating")
    .values(userIds.map((userId) => ({ userId, ...fresh })))
    .onConflict((conflict) =>
      conflict.columns(["userId", "game"]).doUpdateSet((row) => ({ games: row("rating.games", "+", 1) })),
    )
    .execute();
  const known = await db
    .selectFrom("rating")
    .select(["userId", "mu", "sigma"])
    .where("game", "=", game)
    .where("userId", "in", userIds)
    .execute();
  const before = (seat: ResultSeat): Skill =>
    known.find(({ userId }) => userId === seat.userId) ?? unknownSkill();

  for (const [seat, skill] of skillsAfter(seats, before)) {
    if (!skill || !seat.userId) continue;
    const rating = ratingOf(skill);
    await db
      .updateTable("rating")
      .set((row) => ({ mu: skill.mu, sigma: skill.sigma, rating, wins: row("wins", "+", Number(seat.won)) }))
      .where("userId", "=", seat.userId)
      .where("game", "=", game)
      .execute();
    moves.set(seat.seat, { rating, ratingChange: rating - ratingOf(before(seat)) });
  }
  return moves;
}
