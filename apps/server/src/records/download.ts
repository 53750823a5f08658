import { setImmediate as nextTurn } from "node:timers/promises";
import { entryFor, type StoredMove } from "@wardroom/rooms";
import type { UserRecord } from "../accounts/users.ts";
import type { Database } from "../storage/database.ts";
import { readListing, readMove } from "../storage/tables.ts";
import { finishedGames } from "./finished-games.ts";
import { ratingsOf } from "./leaderboards.ts";

/** Little enough to read in a millisecond or two. */
const BATCH_ROWS = 50;

type Text = AsyncGenerator<string>;
type Read<Row> = (limit: number, offset: number) => Promise<Row[]>;

/** A JSON array. SQLite answers without yielding, so the event loop is given a turn before each batch. */
async function* list<Row>(read: Read<Row>, write: (row: Row) => string | Text, size = BATCH_ROWS): Text {
  yield "[";
  for (let offset = 0, full = true; full; offset += size) {
    await nextTurn();
    const rows = await read(size, offset);
    let unsent = "";
    for (const [index, row] of rows.entries()) {
      const text = write(row);
      unsent += offset + index > 0 ? ",\n" : "\n";
      if (typeof text === "string") unsent += text;
      else {
        yield unsent;
        unsent = "";
        yield* text;
      }
    }
    yield unsent;
    full = rows.length === size;
  }
  yield "]";
}

/** A JSON object with some fields that are known, and then some that are still to be read. */
async function* object(known: object, lists: Record<string, Text>): Text {
  yield JSON.stringify(known).slice(0, -1);
  for (const [name, text] of Object.entries(lists)) {
    yield `,\n"${name}":`;
    yield* text;
  }
  yield "}";
}

/** The log as they were sent it. Only their own actions are given, since one can name cards that the log hides. */
function seenBy(userId: string, stored: StoredMove): object {
  const { move, lines } = entryFor(userId, stored);
  const log = lines.map(({ parts }) =>
    parts.map((part) => (typeof part === "string" ? part : part.name)).join(""),
  );
  return { move, log, ...(stored.userId === userId && { action: stored.action }) };
}

function tableOf(db: Database, userId: string, row: { id: string; game: string; listing: string }): Text {
  const { id, game } = row;
  const room = readListing(row)[0]?.room;
  const moves = db.selectFrom("move").select("record").where("tableId", "=", id).orderBy("number");
  return object(
    { id, game, name: room?.name, phase: room?.phase, seats: room?.seats.map(({ name }) => name) },
    {
      moves: list(
        (limit, first) => moves.where("number", ">=", first).limit(limit).execute(),
        (move) => JSON.stringify(seenBy(userId, readMove(move))),
      ),
    },
  );
}

/** All that the server holds of a user and they may see, as one JSON value in pieces. */
export async function* dataOf(db: Database, { id: userId, name, role, createdAt }: UserRecord): Text {
  const tables = db
    .selectFrom("tableMember")
    .innerJoin("gameTable", "id", "tableId")
    .select(["id", "game", "listing"])
    .where("userId", "=", userId)
    .orderBy("tableId");
  const designs = db
    .selectFrom("design")
    .select(["id", "title", "about", "game", "published", "updatedAt", "files"])
    .where("authorId", "=", userId)
    .orderBy("id");
  const attempts = db
    .selectFrom("puzzleAttempt")
    .select(["puzzleId", "createdAt", "attempt"])
    .where("userId", "=", userId)
    .orderBy("puzzleId");
  const invitations = db
    .selectFrom("invitation")
    .select(["fromId", "toId", "game", "roomName", "sentAt"])
    .where((is) => is.or([is("fromId", "=", userId), is("toId", "=", userId)]))
    .orderBy("sentAt");

  yield* object(
    { account: { id: userId, name, role, createdAt }, ratings: await ratingsOf(db, userId) },
    {
      results: list(
        (limit, offset) => finishedGames(db, { userId, viewerId: userId, limit, offset }),
        (game) => JSON.stringify(game),
      ),
      tables: list(
        (limit, offset) => tables.limit(limit).offset(offset).execute(),
        (table) => tableOf(db, userId, table),
      ),
      designs: list(
        (limit, offset) => designs.limit(limit).offset(offset).execute(),
        ({ files, published, ...design }) =>
          JSON.stringify({ ...design, published: published === 1, files: JSON.parse(files) as unknown }),
        1,
      ),
      invitations: list(
        (limit, offset) => invitations.limit(limit).offset(offset).execute(),
        (invitation) => JSON.stringify(invitation),
      ),
      puzzleAttempts: list(
        (limit, offset) => attempts.limit(limit).offset(offset).execute(),
        ({ attempt, ...row }) => JSON.stringify({ ...row, attempt: JSON.parse(attempt) as unknown }),
      ),
    },
  );
}
