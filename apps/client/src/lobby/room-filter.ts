import type { RoomSummary } from "@wardroom/rooms/protocol";

export interface RoomFilter {
  /** Empty for every game. */
  game: string;
  /** Part of the room's name, or of the name of someone in it. */
  text: string;
  onlyFree: boolean;
}

export const EVERY_ROOM: RoomFilter = { game: "", text: "", onlyFree: false };

/** The seat that a newcomer would take. Before the start a bot gives its own up. */
export function freeSeat({
  phase,
  seats,
}: {
  phase: RoomSummary["phase"];
  seats: readonly { holder: string }[];
}): number | undefined {
  const holders = { waiting: ["nobody", "bot"], playing: ["nobody"], over: [] }[phase];
  return holders
    .map((wanted) => seats.findIndex(({ holder }) => holder === wanted))
    .find((seat) => seat >= 0);
}

function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase().trim();
}

export function passes(room: RoomSummary, { game, text, onlyFree }: RoomFilter): boolean {
  if (game && room.game !== game) return false;
  if (onlyFree && (room.locked || room.password || freeSeat(room) === undefined)) return false;
  const people = room.seats.filter(({ holder }) => holder === "person");
  return [room, room.host, ...people].some(({ name }) => folded(name).includes(folded(text)));
}
