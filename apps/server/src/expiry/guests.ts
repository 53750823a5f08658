import { awakeListings } from "@wardroom/rooms";
import { type Expression, type ExpressionBuilder, sql, type SqlBool } from "kysely";
import { eraseUser } from "../accounts/erasure.ts";
import type { Database, Tables } from "../storage/database.ts";
import { BATCH_ROWS, DAY_MS, type Round } from "./round.ts";
import { isSaved } from "./tables.ts";

interface Guest {
  id: string;
  name: string;
  createdAt: string;
}

/** A banned guest stays, or their browser would be offered a new name in place of the ban. */
function idleGuest(
  id: string,
  cutoff: string,
): (is: ExpressionBuilder<Tables, "user">) => Expression<SqlBool> {
  // A sign-in notes a visit only once a day, so the last one may have been up to a day later.
  const visitCutoff = new Date(Date.parse(cutoff) - DAY_MS).toISOString();
  return (is) => {
    const reasonsToStay: Expression<unknown>[] = [
      is
        .selectFrom("session")
        .select("userId")
        .where("userId", "=", id)
        .where(sql.ref("session.updatedAt"), ">=", visitCutoff),
      is
        .selectFrom("puzzleAttempt")
        .select("userId")
        .where("userId", "=", id)
        .where("puzzleAttempt.createdAt", ">=", cutoff),
      is.selectFrom("userResult").select("userId").where("userId", "=", id).where("endedAt", ">=", cutoff),
      is.selectFrom("puzzleSharer").select("userId").where("userId", "=", id),
      is.selectFrom("design").select("authorId").where("authorId", "=", id).where("published", "=", 1),
    ];
    return is.and([
      is("id", "=", id),
      is("role", "=", "guest"),
      is("bannedAt", "is", null),
      ...reasonsToStay.map((reason) => is.not(is.exists(reason))),
    ]);
  };
}

async function hasLastingTable(db: Database, id: string, cutoff: string): Promise<boolean> {
  const tables = await db
    .selectFrom("tableMember")
    .innerJoin("gameTable", "id", "tableId")
    .select(["updatedAt", "listing"])
    .where("userId", "=", id)
    .execute();
  return tables.some((table) => table.updatedAt >= cutoff || isSaved(table));
}

async function expireGuest({ db, cutoff, deleted }: Round, { id, name }: Guest): Promise<void> {
  const isIdle = idleGuest(id, cutoff);
  if (!(await db.selectFrom("user").select("id").where(isIdle).executeTakeFirst())) return;
  if (await hasLastingTable(db, id, cutoff)) return;
  if ((await awakeListings()).some(({ members }) => members.includes(id))) return;
  const erased = await eraseUser(db, { id, name }, async (transaction) => {
    // The write locks the row against registering, a ban, and another process's round.
    const lock = transaction.updateTable("user").set({ role: "guest" }).where(isIdle);
    return (await lock.executeTakeFirst()).numUpdatedRows > 0n;
  });
  if (erased) deleted.guests++;
}

export async function expireGuests(round: Round): Promise<void> {
  let last: Omit<Guest, "name"> | undefined = { createdAt: "", id: "" };
  while (last) {
    const guests: Guest[] = await round.db
      .selectFrom("user")
      .select(["id", "name", "createdAt"])
      .where("role", "=", "guest")
      .where("createdAt", "<", round.cutoff)
      .where(sql<boolean>`("createdAt", "id") > (${last.createdAt}, ${last.id})`)
      .orderBy("createdAt")
      .orderBy("id")
      .limit(BATCH_ROWS)
      .execute();
    for (const guest of guests) {
      await round.breathe();
      await expireGuest(round, guest);
    }
    last = guests.at(-1);
  }
}
