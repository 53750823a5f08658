import { announce, awakeEntry, awakeListings, type Listing } from "./listing.ts";
import { DELETED_NAME } from "./protocol/records.ts";
import type { RoomSummary, User } from "./protocol/room.ts";
import { EMPTY_SEAT, type RoomRecord, type SeatRecord } from "./record.ts";
import { Refusal } from "./refusal.ts";
import { callRoom } from "./remote.ts";
import { afterDeparture } from "./table/contest.ts";
import { type TableRecord, tableRecord } from "./table/store.ts";

/** It hosts a room that has nobody else, until someone who may inherit the room comes in. */
const NO_HOST: User = { id: "deleted", name: DELETED_NAME };
const DELETED_SEAT: SeatRecord = { ...EMPTY_SEAT, holder: "person", name: DELETED_NAME };

/** A room that can let go of someone who has deleted their account. */
export interface Forgetful {
  forget(user: User): Promise<void>;
}

function userIn({ userId, name, label }: SeatRecord): User {
  return { id: userId, name: label ? name.slice(`${label} (with `.length, -1) : name };
}

/** The room with their seats freed, the host role passed on, and their name gone from its title. */
export function roomWithout<Record extends RoomRecord>(
  record: Record,
  user: User,
  seat = EMPTY_SEAT,
): Record {
  const seats = record.seats.map((each) => (each.userId === user.id ? seat : each));
  const [heir = NO_HOST] = seats.filter(({ userId }) => userId).map(userIn);
  const host = record.host.id === user.id ? heir : record.host;
  // A room that has slept since they registered still has the name that they had as a guest.
  const names = [user, record.host, ...record.seats.map(userIn)].filter(({ id }) => id === user.id);
  const isTheirs = names.some(({ name }) => record.name === `${name}’s room`);
  return { ...record, seats, host, name: isTheirs ? `${host.name}’s room` : record.name };
}

/** A finished game's seats cannot be taken, so theirs say who is missing. */
export function tableWithout(record: TableRecord, user: User): TableRecord {
  if (record.phase === "over") return roomWithout(record, user, DELETED_SEAT);
  return { ...roomWithout(record, user), contest: record.contest && afterDeparture(record.contest, user.id) };
}

/** Whether nobody else hosts, sits or has played there, so that the room goes with the account. */
export function isOnlyFor(userId: string, { room, members }: Listing): boolean {
  return room.deletable && members.every((member) => member === userId);
}

/** The same change to a sleeping table, as its stored JSON. It gives nothing for a damaged one. */
export function sleeperWithout(
  stored: string,
  { room, members }: Listing,
  user: User,
): { record: TableRecord; listing: Listing } | undefined {
  let record: TableRecord;
  try {
    record = tableWithout(tableRecord.parse(JSON.parse(stored)), user);
  } catch {
    return undefined;
  }
  const seats: RoomSummary["seats"] = record.seats.map(({ holder, userId, name }) => ({
    holder,
    userId,
    name,
  }));
  return { record, listing: { room: { ...room, name: record.name, host: record.host, seats }, members } };
}

/** Every awake room of theirs, on any process. One that closes meanwhile leaves only rows to see to. */
export async function forgetInAwakeRooms(user: User): Promise<void> {
  for (const listing of await awakeListings()) {
    if (!listing.members.includes(user.id)) continue;
    const { id } = listing.room;
    try {
      if (!isOnlyFor(user.id, listing)) await callRoom(id, "forget", user);
      else {
        await callRoom(id, "close");
        announce({ kind: "closed", id });
      }
    } catch (error) {
      const closing = error instanceof Refusal && error.code !== "unavailable";
      if (!closing && (await awakeEntry(id))) throw error;
    }
  }
}
