import "./results.css";
import { shipOf } from "@wardroom/physics";
import { NO_SHIP } from "@wardroom/rooms/protocol";
import type { ReactNode } from "react";
import { useLeave } from "../../room/leave.ts";
import { MoveOn } from "../../room/move-on.tsx";
import { type Company, useRoomState } from "../../room/room-state.ts";
import { liveryOf } from "../liveries.ts";
import type { ArenaRoom } from "../net/arena-room.ts";
import { Rematch } from "./rematch.tsx";
import { ScoreTable } from "./score-table.tsx";
import { standingsOf } from "./standings.ts";

interface Props {
  room: ArenaRoom;
  company: Company;
  onOpen: (page: "seats" | "settings") => void;
}

function verdict(winner: number, ownSeat: number | undefined): string {
  if (ownSeat === undefined || winner === NO_SHIP) return "Match over";
  return shipOf(ownSeat) === winner ? "Victory" : "Defeat";
}

export function Results({ room, company, onOpen }: Props): ReactNode {
  const { winner, standings } = useRoomState(room, (state) => ({
    winner: state.winner,
    standings: standingsOf(state),
  }));
  const leave = useLeave(room, company);
  const seated = company.ownSeat !== undefined;
  return (
    <section className="results panel stack" aria-label="Results">
      <header>
        <p className="eyebrow">{verdict(winner, company.ownSeat)}</p>
        <h1>{winner === NO_SHIP ? "A draw" : `${liveryOf(winner).name} wins`}</h1>
      </header>
      <div className="score-sheet">
        <ScoreTable standings={standings} />
      </div>
      <div className="row">
        <button onClick={leave}>Leave</button>
        <button onClick={() => onOpen("seats")}>{seated ? "Seats, ship and weapons" : "Take a seat"}</button>
        {company.hosting && <button onClick={() => onOpen("settings")}>Change arena</button>}
        <MoveOn room={room} company={company} />
        {(seated || company.hosting) && <Rematch room={room} />}
      </div>
    </section>
  );
}
