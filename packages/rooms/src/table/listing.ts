import { type Listing, listingFor } from "../listing.ts";
import type { User } from "../protocol/room.ts";
import type { TableRecord } from "./store.ts";

/** A table also belongs to whoever has played at it, and says whose turn it is. */
export function tableListingFor(record: TableRecord, present: readonly User[]): Listing {
  const { room, members } = listingFor(record, present);
  const { played, door, host, paused, progress } = record;
  const players = played.map(({ userId }) => userId).filter((id) => !door.removed.includes(id));
  room.saved = record.saved;
  room.deletable = played.every(({ userId }) => userId === host.id);
  if (progress && !paused) room.asked = progress.asks.flatMap(({ seat, optional }) => (optional ? [] : seat));
  return { room, members: [...new Set([...members, ...players])] };
}

export function sleepingListingFor(record: TableRecord): Listing {
  const listing = tableListingFor(record, []);
  listing.room.asleep = true;
  return listing;
}
