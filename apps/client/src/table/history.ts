import type { Position } from "@wardroom/rooms/protocol";
import { useEffect, useState } from "react";
import { reasonOf } from "../shell/attempt.ts";
import type { TableRoom } from "./table-state.ts";

/** Steps that come faster than this, as from a held key, fetch only the last. */
const SETTLE_MS = 100;

export interface History {
  /** The move that the user has stepped to: the latest, unless they are looking back. */
  move: number;
  /** What to draw in place of the live game. It lags `move` by a round trip. */
  position: Position | undefined;
  refusal: string | undefined;
  show: (move: number) => void;
}

export function useHistory(room: TableRoom, latest: number): History {
  const [wanted, setWanted] = useState<number>();
  const [fetched, setFetched] = useState<{ position?: Position; refusal?: string }>({});
  useEffect(() => {
    if (wanted === undefined) return;
    let current = true;
    const timer = setTimeout(() => {
      room.request<object, Position>("history", { move: wanted }).then(
        (position) => current && setFetched({ position }),
        (error: unknown) => current && setFetched({ refusal: reasonOf(error) }),
      );
    }, SETTLE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [room, wanted]);

  function show(move: number): void {
    setWanted(move < latest ? Math.max(0, move) : undefined);
    if (move >= latest) setFetched({});
  }
  return { move: wanted ?? latest, position: fetched.position, refusal: fetched.refusal, show };
}
