import type { Room } from "@colyseus/sdk";
import type { Phase, RoomState, SeatState, User } from "@wardroom/rooms/protocol";
import { useCallback, useMemo, useSyncExternalStore } from "react";
import { useSession } from "../shell/session.ts";

/** A plain copy of part of a room's state. It renders again only when that part changes, not on every patch. */
export function useRoomState<State, Part extends object>(
  room: Room<unknown, State>,
  select: (state: State) => Part,
): Part {
  const subscribe = useCallback(
    (notify: () => void) => {
      room.onStateChange(notify);
      return () => room.onStateChange.remove(notify);
    },
    [room],
  );
  const json = useSyncExternalStore(subscribe, () => JSON.stringify(select(room.state)));
  return useMemo(() => JSON.parse(json) as Part, [json]);
}

export interface Seat extends Pick<
  SeatState,
  "holder" | "userId" | "name" | "label" | "level" | "away" | "gone" | "covered"
> {
  number: number;
  own: boolean;
}

/** Who is in a room and where, as this user sees it. */
export interface Company {
  name: string;
  phase: Phase;
  hostName: string;
  hosting: boolean;
  hidden: boolean;
  locked: boolean;
  password: boolean;
  seats: Seat[];
  /** The first, if they hold several. */
  ownSeat?: number;
  spectators: User[];
  /** The user has opened this room again since, and that tab has the controls. */
  superseded: boolean;
}

export function useCompany<State extends RoomState>(room: Room<unknown, State>): Company {
  const { user } = useSession();
  return useRoomState(room, ({ name, phase, hostId, hidden, locked, password, seats, people }): Company => {
    const holders = new Set(Array.from(seats.values(), ({ userId }) => userId));
    const listed = Array.from(seats.entries(), ([number, seat]) => ({
      ...seat.toJSON(),
      number: Number(number),
      own: seat.userId === user.id,
    })).sort((a, b) => a.number - b.number);
    return {
      ...{ name, phase, hidden, locked, password },
      hostName: people.get(hostId)?.name ?? "the host",
      hosting: hostId === user.id,
      seats: listed,
      ownSeat: listed.find(({ own }) => own)?.number,
      spectators: Array.from(people.entries(), ([id, { name }]) => ({ id, name })).filter(
        ({ id }) => !holders.has(id),
      ),
      superseded: (people.get(user.id)?.connection ?? room.sessionId) !== room.sessionId,
    };
  });
}
