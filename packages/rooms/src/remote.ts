import { type IRoomCache, matchMaker } from "@colyseus/core";
import type { LobbyRoom } from "./lobby/lobby-room.ts";
import { Refusal, REFUSAL_CODES } from "./refusal.ts";
import type { Identity } from "./services.ts";
import type { StoredRoom } from "./table/stored-room.ts";

const CALL_MS = 3000;

export type Reservation = Awaited<ReturnType<typeof matchMaker.reserveSeatFor>>;

/** What one process may ask of a room on another. Arguments and results are plain data. */
type Calls = Pick<LobbyRoom, "online" | "seek" | "stopSeeking"> &
  Pick<
    StoredRoom,
    "admit" | "close" | "company" | "forget" | "invite" | "leadTo" | "sight" | "startOnceGathered"
  >;

/** Colyseus's own error quotes the call, and so a room's password. */
export function notAnswering(): never {
  throw new Refusal(
    "unavailable",
    "The server that holds this room is not answering. Try again in a moment.",
  );
}

/** Of a refusal that a room throws as it opens, Colyseus keeps the code and the message, and not the class. */
export function createRoom(name: string, opening: object): Promise<IRoomCache> {
  return matchMaker.createRoom(name, opening).catch((error: Refusal) => {
    throw REFUSAL_CODES.includes(error.code) ? new Refusal(error.code, error.message) : error;
  });
}

export async function callRoom<Name extends keyof Calls>(
  id: string,
  name: Name,
  ...args: Parameters<Calls[Name]>
): Promise<Awaited<ReturnType<Calls[Name]>>> {
  const isHere = matchMaker.getLocalRoomById(id) !== undefined;
  const answer = matchMaker.remoteRoomCall<Calls>(id, name, args, CALL_MS);
  return (await (isHere ? answer : answer.catch(notAnswering))) as Awaited<ReturnType<Calls[Name]>>;
}

export function reserve(room: IRoomCache, identity: Identity): Promise<Reservation> {
  return matchMaker.reserveSeatFor(room, {}, identity).catch(notAnswering);
}
