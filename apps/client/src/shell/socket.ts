import { Client, CloseCode, type Room, type SeatReservation } from "@colyseus/sdk";
import { siteUrl } from "./base-path.ts";

const PING_EVERY_MS = 2000;
const MAX_UNANSWERED_PINGS = 3;

/** With this code the SDK reports the close, and fails its open requests, without waiting for the other end. */
function hangUp(room: Room): void {
  room.connection.close(CloseCode.MAY_TRY_RECONNECT);
}

/** The SDK hands a room over only once it has joined, which is too late to give up on it. */
class Dialler extends Client {
  room: Room | undefined;

  protected override createRoom<State>(name: string): Room<unknown, State> {
    const room = super.createRoom<State>(name) as Room<unknown, State>;
    room.reconnection.enabled = false;
    // The SDK warns of a message that comes before its screen has loaded. Each screen asks for what it missed.
    room.onMessage("*", () => undefined);
    this.room = room;
    return room;
  }
}

/** Rejects if `signal` aborts before the room answers. */
export function openSocket<State>(
  reservation: SeatReservation,
  signal: AbortSignal,
): Promise<Room<unknown, State>> {
  const dialler = new Dialler(siteUrl());
  signal.addEventListener("abort", () => dialler.room && hangUp(dialler.room));
  return dialler.consumeSeatReservation<State>(reservation);
}

/**
 * Resolves to the close code. A browser can take minutes to notice a dead link, so this pings. It counts pings, not
 * time: a busy or hidden page sends fewer, and still hears each answer before the next.
 */
export function untilLost(room: Room): Promise<number> {
  let unanswered = 0;
  const { events } = room.connection;
  const receive = events.onmessage as (event: MessageEvent) => void;
  // Any frame will do: the answer may queue behind others, or go to the arena's own ping.
  events.onmessage = (event: MessageEvent): void => {
    unanswered = 0;
    receive(event);
  };
  const watchdog = setInterval(
    () => (unanswered++ < MAX_UNANSWERED_PINGS ? room.ping(() => undefined) : hangUp(room)),
    PING_EVERY_MS,
  );
  return new Promise<number>((resolve) => room.onLeave(resolve)).finally(() => clearInterval(watchdog));
}
