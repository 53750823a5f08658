import { useEffect, useState } from "react";
import { useRoomState } from "../../room/room-state.ts";
import type { MatchLink } from "../net/match-link.ts";
import { Coach, type Standing } from "./coach.ts";

/** Where the learner stands, as of the latest patch. */
export function useCoach(link: MatchLink): { standing?: Standing; skip: () => void } {
  const { room, setup } = link;
  const [coach] = useState(() => new Coach(setup, room.state));

  useEffect(() => {
    const follow = (): void => {
      const { seat, mark, trigger, clock } = link;
      if (seat !== undefined)
        coach.follow({ state: room.state, seat, mark, gun: trigger?.gun, timeMs: clock.lastServerTime() });
    };
    link.news.listeners.add(coach);
    room.onStateChange(follow);
    return () => {
      link.news.listeners.delete(coach);
      room.onStateChange.remove(follow);
    };
  }, [coach, link, room]);

  return { ...useRoomState(room, () => ({ standing: coach.standing })), skip: () => coach.moveOn() };
}
