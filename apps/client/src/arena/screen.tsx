import type { ReactNode } from "react";
import { useRoomState } from "../room/room-state.ts";
import type { Visit } from "../room/visit.ts";
import { Hangar } from "./hangar/hangar.tsx";
import { MatchView } from "./match-view.tsx";
import type { ArenaRoom } from "./net/arena-room.ts";

export function Screen({ visit }: { visit: Visit<ArenaRoom> }): ReactNode {
  const { waiting, round } = useRoomState(visit.room, ({ phase, round }) => ({
    waiting: phase === "waiting",
    round,
  }));
  return waiting ? (
    <Hangar visit={visit} />
  ) : (
    <MatchView key={`${visit.room.sessionId} ${round}`} visit={visit} />
  );
}
