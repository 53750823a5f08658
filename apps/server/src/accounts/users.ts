import { randomUUID } from "node:crypto";
import { Refusal } from "@wardroom/rooms";
import type { User } from "@wardroom/rooms/protocol";
import { type Database, takeTurn } from "../storage/database.ts";
import { endSignIns, queueDismissal } from "./dismissals.ts";
import { nameKey } from "./names.ts";
import type { Role } from "./policy.ts";

export interface UserRecord extends User {
  role: Role;
  createdAt: string;
  bannedAt: string | null;
}

export const RECORD = ["id", "name", "role", "createdAt", "bannedAt"] as const;

export function listUsers(db: Database): Promise<UserRecord[]> {
  return db.selectFrom("user").select(RECORD).orderBy("createdAt").execute();
}

export function userWithId(db: Database, id: string): Promise<UserRecord | undefined> {
  return db.selectFrom("user").select(RECORD).where("id", "=", id).executeTakeFirst();
}

export function memberNamed(db: Database, name: string): Promise<UserRecord | undefined> {
  return db
    .selectFrom("user")
    .select(RECORD)
    .where("nameKey", "=", nameKey(name))
    .where("role", "in", ["player", "admin"])
    .executeTakeFirst();
}

export function guestsNamed(db: Database, name: string): Promise<UserRecord[]> {
  return db
    .selectFrom("user")
    .select(RECORD)
    .where("nameKey", "=", nameKey(name))
    .where("role", "=", "guest")
    .execute();
}

export async function rename(db: Database, id: string, name: string): Promise<void> {
  await db
    .updateTable("user")
    .set({ name, nameKey: nameKey(name) })
    .where("id", "=", id)
    .execute();
}

export function insertUser(db: Database, name: string, role: Role): Promise<UserRecord> {
  const [id, now] = [randomUUID(), new Date().toISOString()];
  // better-auth's table wants an e-mail address.
  const placeholder = { email: `${id}@wardroom.invalid`, emailVerified: 0 };
  return db
    .insertInto("user")
    .values({ id, name, nameKey: nameKey(name), role, createdAt: now, updatedAt: now, ...placeholder })
    .returning(RECORD)
    .executeTakeFirstOrThrow();
}

export function addGuest(db: Database, name: string): Promise<UserRecord> {
  return db.transaction().execute(async (transaction) => {
    // No other process may add the member between the check and the commit.
    await takeTurn(transaction);
    const guest = await insertUser(transaction, name, "guest");
    if (!(await memberNamed(transaction, name))) return guest;
    throw new Refusal("invalid", "A member has that name. Sign in if it is yours, or choose another.");
  });
}

/**
 * A banned user's sign-ins are refused and not ended: so their page can say why, and a guest has a way back.
 * A member signs in afresh when the ban is lifted.
 */
export function setBanned(db: Database, id: string, banned: boolean): Promise<UserRecord> {
  return db.transaction().execute(async (transaction) => {
    const changed = await transaction
      .updateTable("user")
      .set({ bannedAt: banned ? new Date().toISOString() : null })
      .where("id", "=", id)
      .where("bannedAt", banned ? "is" : "is not", null)
      .returning(RECORD)
      .executeTakeFirst();
    const user = changed ?? (await userWithId(transaction, id));
    if (!user) throw new Refusal("not_found", "There is no such user.");
    if (banned) await queueDismissal(transaction, { userId: id, signInId: null, why: "banned" });
    else if (changed && user.role !== "guest") await endSignIns(transaction, id);
    return user;
  });
}
