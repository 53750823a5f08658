import type { Room } from "@colyseus/sdk";
import type { RoomState } from "@wardroom/rooms/protocol";
import { useEffect } from "react";
import { useLocation, useSearch } from "wouter";
import { freeSeat } from "../lobby/room-filter.ts";
import { useAttempt } from "../shell/attempt.ts";
import { useSession } from "../shell/session.ts";
import { intentOf, roomPath } from "./address.ts";

function anySeat({ phase, seats }: RoomState, userId: string): number | undefined {
  const inOrder = Array.from(seats.entries())
    .sort(([a], [b]) => Number(a) - Number(b))
    .map(([, seat]) => seat);
  return inOrder.some((seat) => seat.userId === userId) ? undefined : freeSeat({ phase, seats: inOrder });
}

/** Does what the address asks, once. The address is then cleared, so that a reload does not ask again. */
export function useIntent(room: Room<unknown, RoomState> | undefined): {
  pending: boolean;
  refusal: string | undefined;
} {
  const search = useSearch();
  const [, navigate] = useLocation();
  const userId = useSession().user.id;
  const { run, busy, refusal } = useAttempt();
  useEffect(() => {
    if (!room || !search) return;
    const intent = intentOf(search);
    const seat = intent.seat === "any" ? anySeat(room.state, userId) : intent.seat;
    navigate(roomPath(room.roomId), { replace: true });
    run(async () => {
      if (seat !== undefined) await room.request("sit", { seat });
      if (intent.start) await room.request("start");
    });
  }, [room, search, navigate, run, userId]);
  return { pending: busy || search !== "", refusal };
}
