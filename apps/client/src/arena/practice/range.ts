import type { RoomRequest } from "../../lobby/new-room.ts";

/** Nobody needs to find it in the lobby, but its link still lets a friend in. */
export const PRACTICE_ROOM: RoomRequest = {
  game: "arena",
  name: "Practice range",
  hidden: true,
  options: { practice: true },
};
