import type { Room } from "@colyseus/sdk";
import type { MatchSetup } from "@wardroom/physics";
import type { ArenaState } from "@wardroom/rooms/protocol";

export type ArenaRoom = Room<unknown, ArenaState>;

export function setupOf({ setup }: ArenaState): MatchSetup {
  return JSON.parse(setup) as MatchSetup;
}

/** The seat that this connection steers: the user's, unless they have opened the room again since. */
export function steeredSeat({ state, sessionId }: ArenaRoom): number | undefined {
  for (const [number, { userId }] of state.seats) {
    if (state.people.get(userId)?.connection === sessionId) return Number(number);
  }
  return undefined;
}
