import { generateId } from "@colyseus/core";
import type { User } from "../protocol/room.ts";
import { EMPTY_SEAT } from "../record.ts";
import { tableFacts, type TableRecord } from "./store.ts";

/** A new table for those who are here, spectators too. The seats of the others are left empty. */
export function rematchOf(old: TableRecord, host: User, present: readonly User[]): TableRecord {
  const admitted = present.map(({ id }) => id);
  return {
    ...old,
    ...tableFacts.parse({ round: old.round + 1 }),
    ...{ id: generateId(12), createdAtMs: Date.now(), phase: "waiting", host },
    seats: old.seats.map((seat) =>
      seat.holder === "bot" || admitted.includes(seat.userId) ? seat : EMPTY_SEAT,
    ),
    door: { ...old.door, admitted },
  };
}
