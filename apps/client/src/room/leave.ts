import type { Room } from "@colyseus/sdk";
import { useLocation } from "wouter";

/** Gives up the seat and the host role on the way to the lobby. Merely closing the page keeps them a while. */
export function useLeave(room: Room, seat: number | undefined): () => void {
  const [, navigate] = useLocation();
  return () => {
    if (seat !== undefined) room.send("stand", { seat });
    void room.leave();
    navigate("/");
  };
}
