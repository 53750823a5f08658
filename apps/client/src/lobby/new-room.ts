import { useLocation } from "wouter";
import { type Intent, roomPath } from "../room/address.ts";
import { api } from "../shell/api.ts";
import { type Attempt, useAttempt } from "../shell/attempt.ts";
import { useSession } from "../shell/session.ts";

export interface RoomRequest {
  game: string;
  name?: string;
  /** Only its link leads to it. */
  hidden?: boolean;
  seats?: number;
  options?: object;
}

export interface NewRoom extends Omit<Attempt, "run"> {
  /** Creates the room and goes into it. */
  open: (request: RoomRequest, intent?: Intent) => void;
}

/** Longer than the server gives it: the first table to use a word list waits for its graph. */
const PATIENCE_MS = 35_000;

export async function createRoom(request: RoomRequest): Promise<string> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return (await api<{ id: string }>("POST", "/rooms", request, { signal })).id;
}

export function useNewRoom(): NewRoom {
  const [, navigate] = useLocation();
  const { mayCreateRooms, policy } = useSession();
  const { run, busy, refusal } = useAttempt();
  const open: NewRoom["open"] = (request, intent) =>
    run(async () => navigate(roomPath(await createRoom(request), intent)));
  if (mayCreateRooms) return { open, busy, refusal };
  return {
    open,
    busy: true,
    refusal: `Only ${policy.roomCreators} can start games here. You can join any open room.`,
  };
}
