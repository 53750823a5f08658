import { matchMaker } from "@colyseus/core";
import { awakeListings } from "./listing.ts";
import type { User } from "./protocol/room.ts";
import { Refusal } from "./refusal.ts";

/** Both count only the rooms that are awake. */
const MAX_ROOMS_PER_PROCESS = 2000;
const MAX_ROOMS_PER_HOST = 30;

/** Refuses one more room, if this process or this host has too many. */
export async function checkSpace(host?: User): Promise<void> {
  if (matchMaker.stats.local.roomCount >= MAX_ROOMS_PER_PROCESS)
    throw new Refusal("full", "This server has all the rooms it can hold.");
  const hosted = host ? (await awakeListings()).filter(({ room }) => room.host.id === host.id) : [];
  if (hosted.length >= MAX_ROOMS_PER_HOST) {
    throw new Refusal(
      "too_many",
      `A host can have ${MAX_ROOMS_PER_HOST} rooms open. Close or delete one first.`,
    );
  }
}
