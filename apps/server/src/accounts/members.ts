import { randomInt, randomUUID } from "node:crypto";
import { type Identity, Refusal } from "@wardroom/rooms";
import type { User } from "@wardroom/rooms/protocol";
import { hashPassword, verifyPassword } from "better-auth/crypto";
import { type Database, isDuplicate, takeTurn } from "../storage/database.ts";
import { endSignIns, queueDismissal } from "./dismissals.ts";
import { nameKey } from "./names.ts";
import type { Role } from "./policy.ts";
import { guestsNamed, insertUser, memberNamed, RECORD, rename, type UserRecord } from "./users.ts";

export interface Credentials {
  name: string;
  password: string;
}

const nameTaken = (): Refusal => new Refusal("invalid", "A member already has that name.");

/** Only to refuse before the cost of a hash. The unique index has the last word. */
export async function checkNameIsFree(db: Database, name: string): Promise<void> {
  if (await memberNamed(db, name)) throw nameTaken();
}

export function addMember(
  db: Database,
  credentials: Credentials,
  role: Exclude<Role, "guest">,
): Promise<UserRecord> {
  return enrol(db, credentials, (transaction) => insertUser(transaction, credentials.name, role));
}

/** The guest keeps their id, and with it their seats and games. */
export function promoteGuest(db: Database, guest: User, credentials: Credentials): Promise<UserRecord> {
  const { name } = credentials;
  return enrol(db, credentials, async (transaction) => {
    const member = await transaction
      .updateTable("user")
      .set({ name, nameKey: nameKey(name), role: "player" })
      .where("id", "=", guest.id)
      .where("role", "=", "guest")
      .returning(RECORD)
      .executeTakeFirst();
    if (!member) throw new Refusal("forbidden", "You have already registered.");
    if (name !== guest.name) await announceName(transaction, guest.id);
    return member;
  });
}

/** All or nothing: the member, their password, and new names for the guests who had theirs. */
async function enrol(
  db: Database,
  { name, password }: Credentials,
  writeMember: (transaction: Database) => Promise<UserRecord>,
): Promise<UserRecord> {
  await checkNameIsFree(db, name);
  const hash = await hashPassword(password);
  try {
    return await db.transaction().execute(async (transaction) => {
      await takeTurn(transaction);
      const member = await writeMember(transaction);
      await insertPassword(transaction, member.id, hash);
      for (const guest of await guestsNamed(transaction, name)) await displace(transaction, guest.id);
      return member;
    });
  } catch (error) {
    throw isDuplicate(error) ? nameTaken() : error;
  }
}

/** Nothing of the old name is kept: a suffix would not show where names are clipped. */
async function displace(db: Database, guestId: string): Promise<void> {
  let number = randomInt(1000, 10_000);
  while (await memberNamed(db, `Guest ${number}`)) number++;
  await rename(db, guestId, `Guest ${number}`);
  await announceName(db, guestId);
}

function announceName(db: Database, userId: string): Promise<void> {
  return queueDismissal(db, { userId, signInId: null, why: "renamed" });
}

async function insertPassword(db: Database, userId: string, hash: string): Promise<void> {
  const now = new Date().toISOString();
  const row = { id: randomUUID(), createdAt: now, updatedAt: now };
  await db
    .insertInto("account")
    .values({ ...row, userId, accountId: userId, providerId: "credential", password: hash })
    .execute();
}

/** A member is one from when they first had a password. Anyone who no longer has an account is passed over. */
export async function wereMembers(db: Database, userIds: string[], atMs: number): Promise<boolean> {
  if (userIds.length === 0) return true;
  const guest = await db
    .selectFrom("user")
    .leftJoin("account", "account.userId", "user.id")
    .select("user.id")
    .where("user.id", "in", userIds)
    .where((is) =>
      is.or([is("account.id", "is", null), is("account.createdAt", ">", new Date(atMs).toISOString())]),
    )
    .executeTakeFirst();
  return guest === undefined;
}

export async function storedHash(db: Database, userId: string): Promise<string | undefined> {
  const row = await db
    .selectFrom("account")
    .select("password")
    .where("userId", "=", userId)
    .executeTakeFirst();
  return row?.password;
}

/** The stored hash, if the password fits it. Checking takes long enough for the password to change. */
export async function matchingHash(
  db: Database,
  userId: string,
  password: string,
): Promise<string | undefined> {
  const hash = await storedHash(db, userId);
  return hash && (await verifyPassword({ hash, password })) ? hash : undefined;
}

/** Ends every sign-in of the member. */
export async function resetPassword(db: Database, userId: string, password: string): Promise<void> {
  const hash = await hashPassword(password);
  await db.transaction().execute(async (transaction) => {
    await transaction.updateTable("account").set({ password: hash }).where("userId", "=", userId).execute();
    await endSignIns(transaction, userId);
  });
}

/** Ends every sign-in of the member but the one that asks. */
export async function changePassword(
  db: Database,
  { user, signInId }: Identity,
  passwords: { oldPassword: string; newPassword: string },
): Promise<void> {
  const wrong = new Refusal("forbidden", "That is not your current password.");
  const oldHash = await matchingHash(db, user.id, passwords.oldPassword);
  if (!oldHash) throw wrong;
  const hash = await hashPassword(passwords.newPassword);
  await db.transaction().execute(async (transaction) => {
    const { numUpdatedRows } = await transaction
      .updateTable("account")
      .set({ password: hash })
      .where("userId", "=", user.id)
      .where("password", "=", oldHash)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) throw wrong;
    await endSignIns(transaction, user.id, { except: signInId });
  });
}
