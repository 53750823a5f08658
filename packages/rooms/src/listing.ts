import { matchMaker } from "@colyseus/core";
import type { RoomSummary } from "./protocol/room.ts";

/** Rooms announce themselves through Colyseus's driver and presence, which every process shares. */
export const LISTING_TOPIC = "wardroom:listing";

export type ListingChange = { kind: "changed"; room: RoomSummary } | { kind: "closed"; id: string };

export function announce(change: ListingChange): void {
  void matchMaker.presence.publish(LISTING_TOPIC, change);
}

export function summaryOf(entry: { metadata?: unknown }): RoomSummary | undefined {
  return (entry.metadata as { summary?: RoomSummary } | undefined)?.summary;
}

/** Newest first. */
export async function listRooms(): Promise<RoomSummary[]> {
  const entries = await matchMaker.query();
  return entries.flatMap((entry) => summaryOf(entry) ?? []).sort((a, b) => b.createdAtMs - a.createdAtMs);
}
