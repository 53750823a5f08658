import type { LogEntry, TableMessages } from "@wardroom/rooms/protocol";
import { useCallback, useEffect, useState } from "react";
import type { TableRoom } from "./table-state.ts";

/** A long game would otherwise draw a thousand lines again at each move. Older ones can be fetched again. */
const ENTRIES_KEPT = 200;

export interface Log {
  entries: readonly LogEntry[];
  /** Fetches the page before the oldest entry, if there is one. */
  earlier: (() => Promise<void>) | undefined;
}

function merged(known: readonly LogEntry[], more: readonly LogEntry[]): LogEntry[] {
  const all = [...new Map([...known, ...more].map((entry) => [entry.move, entry])).values()].sort(
    (a, b) => a.move - b.move,
  );
  // After a long absence there is a gap. What lies before it is fetched again on request.
  const gap = all.findLastIndex(({ move }, index) => index > 0 && all[index - 1]?.move !== move - 1);
  return all.slice(Math.max(0, gap));
}

export function useLog(room: TableRoom): Log {
  const [entries, setEntries] = useState<readonly LogEntry[]>([]);
  const read = useCallback(
    (upTo?: number) =>
      room
        .request<object, LogEntry[]>("log", { upTo })
        .then((page) => setEntries((known) => merged(known, page))),
    [room],
  );
  useEffect(() => {
    // If the connection is lost meanwhile, the next one reads it again.
    read().catch(() => undefined);
    return room.onMessage<TableMessages["moved"]>("moved", (entry) =>
      setEntries((known) => merged(known, [entry]).slice(-Math.max(ENTRIES_KEPT, known.length))),
    );
  }, [room, read]);

  const oldest = entries[0]?.move ?? 0;
  return { entries, earlier: oldest > 0 ? () => read(oldest - 1) : undefined };
}
