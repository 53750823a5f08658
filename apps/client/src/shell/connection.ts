import type { Room, SeatReservation } from "@colyseus/sdk";
import { CLOSED } from "@wardroom/rooms/protocol";
import { api, ApiError } from "./api.ts";
import { isFinal, Retries } from "./retries.ts";
import { openSocket, untilLost } from "./socket.ts";
import { buildHeader, setStale } from "./staleness.ts";

/** An outdated page still asks now and then: while a cluster is upgraded, the next process may be of its release. */
const OUTDATED_PAUSE_MS = 8000;

export type Connection<State> =
  | { status: "connecting" }
  | { status: "open"; room: Room<unknown, State> }
  /** `room` is the lost one, so that the screen can stay as it was. `reason` is the server's, if it gave one. */
  | { status: "reconnecting"; room: Room<unknown, State> | undefined; reason: string | undefined }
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
  const retries = new Retries();
  function onOpen(room: Room<unknown, State>): void {
    last = room;
    retries.reset();
    setStale("outdated", false);
    report({ status: "open", room });
  }
  for (;;) {
    let refusal: ApiError | undefined;
    const farewell = await attend(entry, retries, signal, onOpen).catch((error: unknown) => {
      if (error instanceof ApiError && error.status > 0) refusal = error;
      return farewellFrom(error);
    });
    if (signal.aborted) return;
    if (farewell) return report({ status: "closed", ...farewell });
    const outdated = refusal?.code === "outdated";
    if (outdated) setStale("outdated", true);
    report({ status: "reconnecting", room: last, reason: refusal?.message });
    await retries.pause(outdated ? OUTDATED_PAUSE_MS : undefined);
  }
}

function farewellFrom(error: unknown): Farewell | undefined {
  // A farewell would take the screen away, and whatever is typed on it.
  if (!isFinal(error) || error.code === "outdated") return undefined;
  const wantsPassword = error.code === "password";
  return { title: wantsPassword ? "Who goes there?" : "No way in", reason: error.message, wantsPassword };
}

/** One connection, from start to end. Resolves to the server's reason if it was closed for good. */
async function attend<State>(
  entry: Entry<State>,
  retries: Retries,
  signal: AbortSignal,
  onOpen: (room: Room<unknown, State>) => void,
): Promise<Farewell | undefined> {
  signal.throwIfAborted();
  const reservation = await retries.limit((late) =>
    api<SeatReservation>("POST", entry.path, entry.body, { signal: late, headers: buildHeader() }),
  );
  const room = await retries.limit((late) => openSocket<State>(reservation, late));
  // As a drop, so that a look at the lobby costs nobody their seat or the host role.
  const leave = (): void => void room.leave(false);
  if (signal.aborted) leave();
  signal.addEventListener("abort", leave);
  entry.listen(room, () => !signal.aborted && onOpen(room));
  const code = await untilLost(room);
  signal.removeEventListener("abort", leave);
  return FAREWELLS[code];
}
