import { useCallback, useEffect, useRef, useState } from "react";
import { useRoomState } from "../room/room-state.ts";
import type { TableRoom } from "./table-state.ts";

const TICK_MS = 200;

/** Reads the table's time, which runs on between the server's reports of it. */
export function useTableClock(room: TableRoom): () => number {
  const { timeMs, ticking } = useRoomState(room, ({ timeMs, ticking }) => ({ timeMs, ticking }));
  const report = useRef({ timeMs, ticking: false, heardAtMs: 0 });
  useEffect(() => {
    report.current = { timeMs, ticking, heardAtMs: performance.now() };
  }, [timeMs, ticking]);
  return useCallback(() => {
    const { timeMs, ticking, heardAtMs } = report.current;
    return timeMs + (ticking ? performance.now() - heardAtMs : 0);
  }, []);
}

/** A clock's time, for a component that shows it. */
export function useTicking(clock: () => number): number {
  const [nowMs, setNowMs] = useState(clock);
  useEffect(() => {
    const timer = setInterval(() => setNowMs(clock()), TICK_MS);
    return () => clearInterval(timer);
  }, [clock]);
  return nowMs;
}
