import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parse } from "@wardroom/rooms";
import { addMember, checkNameIsFree, resetPassword } from "../accounts/members.ts";
import { newName } from "../accounts/names.ts";
import { newPassword } from "../accounts/passwords.ts";
import {
  guestsNamed,
  listUsers,
  memberNamed,
  setBanned,
  type UserRecord,
  userWithId,
} from "../accounts/users.ts";
import type { Database } from "../storage/database.ts";
import { openStorage, type StorageSettings } from "../storage/storage.ts";
import { readPassword } from "./password-prompt.ts";

type Work<Result> = (db: Database) => Promise<Result>;

async function inStorage<Result>(where: StorageSettings, work: Work<Result>): Promise<Result> {
  const { db } = await openStorage(where);
  return work(db).finally(() => db.destroy());
}

/** A mistyped folder must not pass for a server with no users. */
function inExistingStorage<Result>(where: StorageSettings, work: Work<Result>): Promise<Result> {
  if (where.databaseUrl || existsSync(where.data)) return inStorage(where, work);
  throw new Error(`There is no data folder at ${resolve(where.data)}. Give the server's with --data.`);
}

async function find(db: Database, nameOrId: string): Promise<UserRecord> {
  const user = (await userWithId(db, nameOrId)) ?? (await memberNamed(db, nameOrId));
  if (user) return user;
  const [guest, ...namesakes] = await guestsNamed(db, nameOrId);
  if (!guest) throw new Error(`Nobody has the name or id ${JSON.stringify(nameOrId)}.`);
  if (namesakes.length === 0) return guest;
  throw new Error(`Several guests are called ${guest.name}. Give an id from "wardroom user list".`);
}

export function add(
  where: StorageSettings,
  typedName: string,
  role: "player" | "admin",
): Promise<UserRecord> {
  const name = parse(newName, typedName);
  return inStorage(where, async (db) => {
    await checkNameIsFree(db, name);
    return addMember(db, { name, password: parse(newPassword, await readPassword()) }, role);
  });
}

export function password(where: StorageSettings, nameOrId: string): Promise<UserRecord> {
  return inExistingStorage(where, async (db) => {
    const user = await find(db, nameOrId);
    if (user.role === "guest") throw new Error(`${user.name} is a guest, and has no password.`);
    await resetPassword(db, user.id, parse(newPassword, await readPassword()));
    return user;
  });
}

export function ban(where: StorageSettings, nameOrId: string, banned: boolean): Promise<UserRecord> {
  return inExistingStorage(where, async (db) => setBanned(db, (await find(db, nameOrId)).id, banned));
}

export function list(where: StorageSettings): Promise<UserRecord[]> {
  return inExistingStorage(where, listUsers);
}
