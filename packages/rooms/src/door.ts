import { z } from "zod";
import { MAX_ROOM_PASSWORD_LENGTH, type User } from "./protocol/room.ts";
import type { DoorRecord } from "./record.ts";
import { Refusal } from "./refusal.ts";
import type { Passwords } from "./services.ts";

/** An empty one is none. Phones add a space after a word, so the ends are trimmed. */
export const roomPassword = z
  .string("A password must be text.")
  .trim()
  .max(MAX_ROOM_PASSWORD_LENGTH, `A password can have ${MAX_ROOM_PASSWORD_LENGTH} characters at most.`);

/** The lists are stored with every move, and a new guest costs nothing. */
const PEOPLE_REMEMBERED = 500;

/** Adds someone to one of a door's lists, which forgets its oldest. */
export function remember(list: string[], userId: string): void {
  if (!list.includes(userId)) list.push(userId);
  list.splice(0, list.length - PEOPLE_REMEMBERED);
}

export function openDoor(): DoorRecord {
  return { hidden: false, locked: false, passwordHash: null, admitted: [], removed: [] };
}

export interface Knock {
  user: User;
  /** Whether they host or play here. */
  belongs: boolean;
  password: string | undefined;
}

/** Throws a `Refusal` unless this user may come in. Someone who gives the password is not asked again. */
export async function answerDoor(
  door: DoorRecord,
  { user, belongs, password }: Knock,
  passwords: Passwords,
): Promise<void> {
  if (door.removed.includes(user.id))
    throw new Refusal("forbidden", "The host has removed you from this room.");
  if (belongs || door.admitted.includes(user.id)) return;
  if (door.locked) throw new Refusal("forbidden", "The host has locked this room.");
  if (door.passwordHash === null) return;
  if (!password) throw new Refusal("password", "This room has a password.");
  if (!(await passwords.verify(door.passwordHash, password)))
    throw new Refusal("password", "That is not the password.");
  remember(door.admitted, user.id);
}
