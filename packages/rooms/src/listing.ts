import { type IRoomCache, matchMaker } from "@colyseus/core";
import { dequal } from "dequal/lite";
import type { RoomSummary, User } from "./protocol/room.ts";
import type { RoomRecord } from "./record.ts";
import { Refusal } from "./refusal.ts";
import type { TableStore } from "./table/store.ts";

/** Rooms announce themselves through Colyseus's driver and presence, which every process shares. */
export const LISTING_TOPIC = "wardroom:listing";

export interface Listing {
  room: RoomSummary;
  /** The users whose room it is: they find it even when it is hidden or asleep. */
  members: string[];
}

export type ListingChange =
  /** `minor` changes, such as whose turn it is, are news to members alone. */
  { kind: "changed"; listing: Listing; minor: boolean } | { kind: "closed"; id: string };

export function listingFor(record: RoomRecord, present: readonly User[]): Listing {
  const { id, game, name, host, phase, seats, door, createdAtMs } = record;
  const room = {
    id,
    game,
    name,
    host,
    phase,
    createdAtMs,
    hidden: door.hidden,
    locked: door.locked,
    password: door.passwordHash !== null,
    asleep: false,
    saved: false,
    deletable: true,
    asked: [],
    seats: seats.map(({ holder, userId, name }) => ({ holder, userId, name })),
    spectators: present.filter((user) => !seats.some(({ userId }) => userId === user.id)).length,
  };
  return { room, members: [...new Set([host.id, ...seats.flatMap(({ userId }) => userId || [])])] };
}

export function announce(change: ListingChange): void {
  void matchMaker.presence.publish(LISTING_TOPIC, change);
}

/** Whether they differ at most in whose turn it is. */
export function isListedAlike(one: Listing, other: Listing): boolean {
  return dequal(one.members, other.members) && dequal({ ...one.room, asked: other.room.asked }, other.room);
}

export function listingOf(entry: { metadata?: unknown }): Listing | undefined {
  return (entry.metadata as { listing?: Listing } | undefined)?.listing;
}

export function isListedFor(userId: string, { room, members }: Listing): boolean {
  const open = !room.hidden && !(room.asleep && (room.saved || room.phase === "over"));
  return open || members.includes(userId);
}

export function noSuchRoom(): Refusal {
  return new Refusal("not_found", "That room has closed, or the link is wrong.");
}

/** Where a room is, if it is awake. The lobby is no such room. */
export async function awakeEntry(id: string): Promise<IRoomCache | undefined> {
  const entry = (await matchMaker.getRoomById(id)) as IRoomCache | undefined;
  return entry && listingOf(entry) && entry;
}

/** Tells the lobby of a room whose process has died: a table is asleep, and an arena is gone. */
export async function announceLoss(id: string, tables: TableStore): Promise<void> {
  const listing = await tables.listing(id);
  if (!(await awakeEntry(id)))
    announce(listing ? { kind: "changed", listing, minor: false } : { kind: "closed", id });
}

export async function awakeListings(): Promise<Listing[]> {
  return (await matchMaker.query()).flatMap((entry) => listingOf(entry) ?? []);
}

/** Newest first. */
export async function listRooms(userId: string, tables: TableStore): Promise<RoomSummary[]> {
  const listings = [...(await tables.listings(userId)), ...(await awakeListings())];
  return [...new Map(listings.map((listing) => [listing.room.id, listing])).values()]
    .filter((listing) => isListedFor(userId, listing))
    .map(({ room }) => room)
    .sort((a, b) => b.createdAtMs - a.createdAtMs);
}
