import { matchMaker } from "@colyseus/core";
import type { LobbyRoom } from "./lobby/lobby-room.ts";
import type { StoredRoom } from "./table/stored-room.ts";

export type Reservation = Awaited<ReturnType<typeof matchMaker.reserveSeatFor>>;

/** What one process may ask of a room on another. Arguments and results are plain data. */
type Calls = Pick<LobbyRoom, "online" | "seek" | "stopSeeking"> &
  Pick<
    StoredRoom,
    "admit" | "close" | "company" | "forget" | "invite" | "leadTo" | "sight" | "startOnceGathered"
  >;

export async function callRoom<Name extends keyof Calls>(
  id: string,
  name: Name,
  ...args: Parameters<Calls[Name]>
): Promise<Awaited<ReturnType<Calls[Name]>>> {
  return (await matchMaker.remoteRoomCall<Calls>(id, name, args)) as Awaited<ReturnType<Calls[Name]>>;
}
