import { announce, awakeEntry } from "./listing.ts";
import { CLOSED } from "./protocol/room.ts";
import { callRoom } from "./remote.ts";

export const CLOSED_BY_ADMIN = "An admin has closed this room.";

/** Sends everyone out of a room, on whichever process holds it, after any move under way. It says if one did. */
export async function closeAsAdmin(id: string): Promise<boolean> {
  const awake = (await awakeEntry(id)) !== undefined;
  if (awake) await callRoom(id, "close", CLOSED.byAdmin);
  announce({ kind: "closed", id });
  return awake;
}
