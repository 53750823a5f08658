import { type ReactNode, useEffect, useState } from "react";
import { useLocation } from "wouter";
import { turnAlert, useAlert } from "../alerts/alerts.ts";
import { roomPath } from "../room/address.ts";
import type { Visit } from "../room/visit.ts";
import { Gathering } from "./gathering.tsx";
import { useLog } from "./log.ts";
import { Playing } from "./playing.tsx";
import { type AnyBoardGame, awaitedSeats, type TableRoom, useTable } from "./table-state.ts";

export function Screen({ game, visit }: { game: AnyBoardGame; visit: Visit<TableRoom> }): ReactNode {
  const table = useTable(visit.room);
  const log = useLog(visit.room);
  const [, navigate] = useLocation();

  // Everyone who is here when a rematch is called goes along. Someone who opens the old game later stays.
  const [rematchOnArrival] = useState(table.rematchId);
  useEffect(() => {
    if (table.rematchId !== rematchOnArrival) navigate(roomPath(table.rematchId));
  }, [table.rematchId, rematchOnArrival, navigate]);

  const asked = !table.paused && awaitedSeats(table).some((seat) => table.seats[seat]?.own);
  useAlert(asked ? turnAlert(visit.room.roomId, table.name) : undefined);

  const waiting = table.phase === "waiting";
  useEffect(() => void scrollTo(0, 0), [waiting]);

  if (waiting) return <Gathering game={game} visit={visit} table={table} />;
  return <Playing game={game} visit={visit} table={table} log={log} />;
}
