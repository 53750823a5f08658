import type { Room } from "@colyseus/sdk";
import type { Outcome, Setup } from "@wardroom/games";
import {
  NO_ROLLBACK,
  readProjection,
  readSecrets,
  seatNames,
  type TableState,
} from "@wardroom/rooms/protocol";
import { useMemo } from "react";
import { type Company, useCompany, useRoomState } from "../room/room-state.ts";
import type { BoardGame } from "./board-game.ts";

export type TableRoom = Room<unknown, TableState>;
/** The table passes a game's own data through without looking at it. */
export type AnyBoardGame = BoardGame<object, object, object, unknown>;
export type TableSetup = Setup<{ turnSeconds: number; design?: string }>;

/** A plain copy of a table's state, as this user sees it. */
export interface Table extends Company {
  setup: TableSetup;
  box: object;
  names: string[];
  /** Empty in the standard game. */
  designTitle: string;
  spareChair: boolean;
  moves: number;
  shared: object;
  /** Only of the user's own seats. */
  secrets: { seat: number; own: object }[];
  asks: { seat: number; id: string; optional: boolean; dueAtMs: number }[];
  paused: boolean;
  outcome?: Outcome;
  rollback?: { to: number; by: string; waitingFor: Record<string, string> };
  rollbackRefusedBy: string;
  rematchId: string;
}

export function useTable(room: TableRoom): Table {
  const company = useCompany(room);
  // Each keeps its identity until it changes, so that a board redraws only when it must.
  const setup = useRoomState(room, ({ seats, options }) => ({
    seats: seats.size,
    options: JSON.parse(options) as TableSetup["options"],
  }));
  const [boxJson] = useRoomState(room, (state): [string] => [state.box]);
  const box = useMemo(() => JSON.parse(boxJson) as object, [boxJson]);
  const names = useMemo(() => seatNames(company.seats), [company]);
  const shared = useRoomState(room, (state) => readProjection(state.shared));
  const secrets = useRoomState(room, readSecrets);
  const rest = useRoomState(
    room,
    ({ designTitle, spareChair, moves, asks, paused, outcome, rollback, rematchId }) => ({
      ...{ designTitle, spareChair, moves, paused, rematchId, rollbackRefusedBy: rollback.refusedBy },
      asks: Array.from(asks, ([seat, { id, optional, dueAtMs }]) => ({
        seat: Number(seat),
        id,
        optional,
        dueAtMs,
      })).sort((a, b) => a.seat - b.seat),
      outcome: outcome ? (JSON.parse(outcome) as Outcome) : undefined,
      rollback:
        rollback.to === NO_ROLLBACK
          ? undefined
          : { to: rollback.to, by: rollback.by, waitingFor: Object.fromEntries(rollback.waitingFor) },
    }),
  );
  return { ...company, ...rest, setup, box, names, shared, secrets };
}

/** The seats that the game waits for. */
export function awaitedSeats({ asks }: Table): number[] {
  return asks.flatMap(({ seat, optional }) => (optional ? [] : seat));
}

export function seatNameAt(game: AnyBoardGame, setup: Setup): (seat: number) => string {
  return (seat) => `Seat ${seat + 1}, ${game.sideOf(seat, setup).name}`;
}
