import type { Room } from "@colyseus/sdk";
import { useLocation } from "wouter";
import type { Company } from "./room-state.ts";

/** Gives up the seats and the host role on the way to the lobby. Merely closing the page keeps them. */
export function useLeave(room: Room, { seats }: Company): () => void {
  const [, navigate] = useLocation();
  return () => {
    for (const { own, number } of seats) if (own) room.send("stand", { seat: number });
    void room.leave();
    navigate("/");
  };
}
