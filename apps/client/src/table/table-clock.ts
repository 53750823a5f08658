import { useCallback, useEffect, useRef } from "react";
import { useRoomState } from "../room/room-state.ts";
import type { TableRoom } from "./table-state.ts";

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
