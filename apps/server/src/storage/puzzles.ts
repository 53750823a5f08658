import type { Puzzle } from "@wardroom/games/words";
import type { PuzzleAttempt, PuzzleScores } from "@wardroom/rooms/protocol";
import type { Database } from "./database.ts";

const SCORES_LISTED = 20;

/** It has its own position and words, so nothing that it was made from can change it. */
export interface StoredPuzzle {
  id: string;
  /** Each day, and each table, has one puzzle at most. */
  day: string | null;
  roomId: string | null;
  title: string;
  position: Puzzle;
  wordsHash: string;
}

/** The database decides which of two writes at once is the first, whichever process they come from. */
export interface PuzzleStore {
  find(key: "id" | "day" | "roomId", value: string): Promise<StoredPuzzle | undefined>;
  /** It gives the puzzle that stands, which is another if that day or that table had one already. */
  insert(puzzle: StoredPuzzle): Promise<StoredPuzzle>;
  /** A guest who has shared a puzzle never expires. */
  addSharer(puzzleId: string, userId: string): Promise<void>;
  firstAttempt(puzzleId: string, userId: string): Promise<PuzzleAttempt | undefined>;
  /** Unless the user has one already. It says if it was stored. */
  insertAttempt(puzzleId: string, userId: string, attempt: PuzzleAttempt): Promise<boolean>;
  /** The earlier of equals comes first. Banned users are left out. */
  scores(puzzleId: string, viewerId: string | undefined): Promise<PuzzleScores>;
}

function puzzleOf({ position, ...row }: Omit<StoredPuzzle, "position"> & { position: string }): StoredPuzzle {
  return { ...row, position: JSON.parse(position) as Puzzle };
}

/** `flush` resolves once all that is committed is on the disk. */
export function puzzleStore(db: Database, flush: () => Promise<void>): PuzzleStore {
  const puzzles = db.selectFrom("puzzle").select(["id", "day", "roomId", "title", "position", "wordsHash"]);
  const attempts = db.selectFrom("puzzleAttempt");
  return {
    find: async (key, value) => (await puzzles.where(key, "=", value).execute()).map(puzzleOf)[0],

    async insert(puzzle) {
      await db
        .insertInto("puzzle")
        .values({ ...puzzle, position: JSON.stringify(puzzle.position), createdAt: new Date().toISOString() })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      await flush();
      const standing = puzzles.where((is) =>
        is.or((["id", "day", "roomId"] as const).map((key) => is(key, "=", puzzle[key]))),
      );
      return puzzleOf(await standing.executeTakeFirstOrThrow());
    },

    async addSharer(puzzleId, userId) {
      await db
        .insertInto("puzzleSharer")
        .values({ puzzleId, userId })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      await flush();
    },

    async firstAttempt(puzzleId, userId) {
      const own = attempts.select("attempt").where("puzzleId", "=", puzzleId).where("userId", "=", userId);
      const row = await own.executeTakeFirst();
      return row && (JSON.parse(row.attempt) as PuzzleAttempt);
    },

    async insertAttempt(puzzleId, userId, attempt) {
      const row = { puzzleId, userId, score: attempt.play.score, attempt: JSON.stringify(attempt) };
      const inserted = await db
        .insertInto("puzzleAttempt")
        .values({ ...row, createdAt: new Date().toISOString() })
        .onConflict((conflict) => conflict.doNothing())
        .returning("userId")
        .executeTakeFirst();
      await flush();
      return inserted !== undefined;
    },

    async scores(puzzleId, viewerId) {
      const rows = await attempts
        .innerJoin("user", "user.id", "userId")
        .select(({ fn }) => ["userId", "name", "score", fn.countAll().over().as("count")])
        .where("puzzleId", "=", puzzleId)
        .where("bannedAt", "is", null)
        .orderBy("score", "desc")
        .orderBy("puzzleAttempt.createdAt")
        .limit(SCORES_LISTED)
        .execute();
      return {
        count: Number(rows[0]?.count ?? 0),
        best: rows.map(({ userId, name, score }) => ({ name, score, own: userId === viewerId })),
      };
    },
  };
}
