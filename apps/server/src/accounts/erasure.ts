import { setImmediate as nextTurn } from "node:timers/promises";
import { announce, forgetInAwakeRooms, isOnlyFor, Refusal, sleeperWithout } from "@wardroom/rooms";
import { DELETED_NAME, type User } from "@wardroom/rooms/protocol";
import type { Database } from "../storage/database.ts";
import { listingColumns } from "../storage/table-writes.ts";
import { readListing } from "../storage/tables.ts";
import { deliverDismissals } from "./deliver-dismissals.ts";
import { endSignIns } from "./dismissals.ts";

/** By then a table that was waking during the first sweep is awake, or asleep again. */
const SECOND_SWEEP_AFTER_MS = 30_000;

async function checkNotLastAdmin(db: Database, userId: string): Promise<void> {
  // The write locks the rows, so that the last two cannot both go.
  const admins = await db
    .updateTable("user")
    .set({ role: "admin" })
    .where("role", "=", "admin")
    .where("bannedAt", "is", null)
    .returning("id")
    .execute();
  if (admins.length === 1 && admins[0]?.id === userId)
    throw new Refusal("forbidden", "You are the last admin. Add another before you delete your account.");
}

/** A result that is nobody else's goes altogether. */
async function eraseResults(db: Database, userId: string): Promise<void> {
  const others = db.selectFrom("resultSeat").select("seat").where("userId", "!=", userId);
  await db
    .deleteFrom("result")
    .where("id", "in", db.selectFrom("userResult").select("resultId").where("userId", "=", userId))
    .where((is) => is.not(is.exists(others.where("resultSeat.resultId", "=", is.ref("result.id")))))
    .execute();
  await db
    .updateTable("resultSeat")
    .set({ userId: null, name: DELETED_NAME, rating: null, ratingChange: null })
    .where("userId", "=", userId)
    .execute();
}

/** It changes the row only if that is still as it was read: the table may have woken. */
async function eraseFromTable(db: Database, id: string, user: User): Promise<void> {
  const row = await db
    .selectFrom("gameTable")
    .select(["record", "listing", "closedAt"])
    .where("id", "=", id)
    .executeTakeFirst();
  const [before] = row ? readListing(row) : [];
  if (!row || !before) return;
  if (isOnlyFor(user.id, before)) {
    const deletion = db.deleteFrom("gameTable").where("id", "=", id).where("record", "=", row.record);
    if ((await deletion.executeTakeFirst()).numDeletedRows > 0) announce({ kind: "closed", id });
    return;
  }
  const after = sleeperWithout(row.record, before, user);
  if (!after || JSON.stringify(after.listing) === row.listing) return;
  const { numUpdatedRows } = await db
    .updateTable("gameTable")
    .set({ ...listingColumns(after.listing), record: JSON.stringify(after.record) })
    .where("id", "=", id)
    .where("record", "=", row.record)
    .executeTakeFirst();
  if (numUpdatedRows > 0 && !row.closedAt)
    announce({ kind: "changed", listing: after.listing, minor: false });
}

/** Takes a user out of every room. Doing it again changes nothing. */
async function sweep(db: Database, user: User): Promise<void> {
  await forgetInAwakeRooms(user);
  const tables = await db.selectFrom("tableMember").select("tableId").where("userId", "=", user.id).execute();
  for (const { tableId } of tables) {
    await nextTurn();
    await eraseFromTable(db, tableId, user);
  }
}

/**
 * Their ratings, designs and attempts go with the user's row. Their rooms take longer, so a note is left.
 * `isDue` is asked inside the transaction, and its answer is given back.
 */
export async function eraseUser(
  db: Database,
  user: User,
  isDue: (transaction: Database) => Promise<boolean>,
): Promise<boolean> {
  const { id: userId, name } = user;
  const erased = await db.transaction().execute(async (transaction) => {
    if (!(await isDue(transaction))) return false;
    await endSignIns(transaction, userId);
    await eraseResults(transaction, userId);
    await transaction.deleteFrom("user").where("id", "=", userId).execute();
    await transaction
      .insertInto("erasure")
      .values({ userId, name, createdAt: new Date().toISOString() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return true;
  });
  if (!erased) return false;
  await deliverDismissals(db);
  await sweep(db, user);
  return true;
}

export async function deleteAccount(db: Database, user: User): Promise<void> {
  await eraseUser(db, user, (transaction) => checkNotLastAdmin(transaction, user.id).then(() => true));
}

/** Sweeps once more after each deletion, which also finishes one that a crash cut short. */
export async function finishErasures(db: Database): Promise<void> {
  const due = new Date(Date.now() - SECOND_SWEEP_AFTER_MS).toISOString();
  for (const { userId, name } of await db
    .selectFrom("erasure")
    .selectAll()
    .where("createdAt", "<", due)
    .execute()) {
    // Expiry can leave thousands.
    await nextTurn();
    await sweep(db, { id: userId, name });
    await db.deleteFrom("erasure").where("userId", "=", userId).execute();
  }
}
