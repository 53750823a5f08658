import { Client, type Room, type SeatReservation } from "@colyseus/sdk";
import { CLOSED } from "@wardroom/rooms/protocol";
import { api, ApiError } from "./api.ts";

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;
const PING_EVERY_MS = 3000;
const MAX_UNANSWERED_PINGS = 3;

export type Connection<State> =
  | { status: "connecting" }
  | { status: "open"; room: Room<unknown, State> }
  /** `room` is the lost one, so that the screen can stay as it was. */
  | { status: "reconnecting"; room: Room<unknown, State> | undefined }
  | ({ status: "closed" } & Farewell);

interface Farewell {
  title: string;
  reason: string;
  /** The right password would open it. */
  wantsPassword?: boolean;
}

export interface Entry<State> {
  /** The API route that reserves a place. */
  path: string;
  body?: object;
  /** Listens to a new connection, and calls `ready` once it has what the screen needs. */
  listen(room: Room<unknown, State>, ready: () => void): void;
}

const FAREWELLS: Readonly<Record<number, Farewell>> = {
  [CLOSED.roomDeleted]: { title: "Room closed", reason: "The host has deleted this room." },
  [CLOSED.signedOut]: { title: "Signed out", reason: "You are no longer signed in." },
  [CLOSED.tooManyTabs]: { title: "Open elsewhere", reason: "This room is open in too many of your tabs." },
  [CLOSED.tooManyRooms]: {
    title: "Too many rooms",
    reason: "You have too many rooms open. Close some tabs.",
  },
  [CLOSED.roomFailed]: { title: "Room closed", reason: "A fault on the server ended this room." },
  [CLOSED.removed]: { title: "No way in", reason: "The host has removed you from this room." },
  [CLOSED.banned]: { title: "Banned", reason: "An admin has banned you from this server." },
  [CLOSED.byAdmin]: { title: "Room closed", reason: "An admin has closed this room." },
  [CLOSED.putAway]: {
    title: "Saved",
    reason: "This table was put away. Its players will find it under My games.",
  },
};

/**
 * Stays in a room until `signal` aborts. After a drop it joins again as the same user, whose seats are still
 * theirs. Unlike the SDK's own reconnection, that works after any wait.
 */
export async function stayConnected<State>(
  entry: Entry<State>,
  report: (connection: Connection<State>) => void,
  signal: AbortSignal,
): Promise<void> {
  let last: Room<unknown, State> | undefined;
  let retryMs = FIRST_RETRY_MS;
  for (;;) {
    const farewell = await attend(entry, signal, (room) => {
      [last, retryMs] = [room, FIRST_RETRY_MS];
      report({ status: "open", room });
    }).catch((error: unknown) => farewellFrom(error));
    if (signal.aborted) return;
    if (farewell) return report({ status: "closed", ...farewell });
    report({ status: "reconnecting", room: last });
    await new Promise((resolve) => setTimeout(resolve, retryMs));
    retryMs = Math.min(2 * retryMs, SLOWEST_RETRY_MS);
  }
}

/** A refusal is final. Anything else is worth another try. */
function farewellFrom(error: unknown): Farewell | undefined {
  if (!(error instanceof ApiError) || error.status < 400 || error.status >= 500) return undefined;
  if (error.status === 429) return undefined;
  const wantsPassword = error.code === "password";
  return { title: wantsPassword ? "Who goes there?" : "No way in", reason: error.message, wantsPassword };
}

/** One connection, from start to end. Resolves to the server's reason if it was closed for good. */
async function attend<State>(
  entry: Entry<State>,
  signal: AbortSignal,
  onOpen: (room: Room<unknown, State>) => void,
): Promise<Farewell | undefined> {
  signal.throwIfAborted();
  const reservation = await api<SeatReservation>("POST", entry.path, entry.body);
  const room = await new Client(location.origin).consumeSeatReservation<State>(reservation);
  room.reconnection.enabled = false;
  // As a drop, so that a look at the lobby costs nobody their seat or the host role.
  const leave = (): void => void room.leave(false);
  if (signal.aborted) leave();
  signal.addEventListener("abort", leave);
  entry.listen(room, () => !signal.aborted && onOpen(room));
  const code = await untilLost(room);
  signal.removeEventListener("abort", leave);
  return FAREWELLS[code];
}

/** A browser can take minutes to notice a dead link, so this pings. Resolves to the close code, or 0. */
function untilLost(room: Room): Promise<number> {
  let watchdog: ReturnType<typeof setInterval>;
  return new Promise<number>((resolve) => {
    let unanswered = 0;
    watchdog = setInterval(() => {
      if (unanswered++ < MAX_UNANSWERED_PINGS) return room.ping(() => (unanswered = 0));
      void room.leave(false);
      resolve(0);
    }, PING_EVERY_MS);
    room.onLeave(resolve);
  }).finally(() => clearInterval(watchdog));
}
