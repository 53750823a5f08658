import { matchMaker } from "@colyseus/core";
import type { RoomSummary } from "./protocol/room.ts";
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

export function announce(change: ListingChange): void {
  void matchMaker.presence.publish(LISTING_TOPIC, change);
}

export function listingOf(entry: { metadata?: unknown }): Listing | undefined {
  return (entry.metadata as { listing?: Listing } | undefined)?.listing;
}

export function isListedFor(userId: string, { room, members }: Listing): boolean {
  const open = !room.hidden && !(room.asleep && (room.saved || room.phase === "over"));
  return open || members.includes(userId);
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
