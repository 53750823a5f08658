import "./results.css";
import { nth, seatOf, shipOf } from "@wardroom/physics";
import { type ArenaState, NO_SHIP, type Score, type ShipState } from "@wardroom/rooms/protocol";
import type { ReactNode } from "react";
import { useLeave } from "../../room/leave.ts";
import { type Company, useRoomState } from "../../room/room-state.ts";
import { Emblem, inLivery } from "../emblem.tsx";
import { liveryOf } from "../liveries.ts";
import type { ArenaRoom } from "../net/arena-room.ts";
import { fateOf } from "./fate.ts";
import { Rematch } from "./rematch.tsx";

interface Props {
  room: ArenaRoom;
  company: Company;
  onOpen: (page: "seats") => void;
}

interface Standing extends Pick<ShipState, "lostTo" | "lostBy">, Pick<Score, "shots" | "hits" | "damage"> {
  ship: number;
}

/** The longest survivor first. */
function standingsOf({ ships, scores }: ArenaState): Standing[] {
  const lasted = (ship: number): number => nth(ships, ship).lostAtMs || Number.MAX_SAFE_INTEGER;
  return Array.from(ships, (state, ship) => {
    const total = (count: "shots" | "hits" | "damage"): number =>
      (JSON.parse(scores) as Score[]).reduce(
        (sum, score) => sum + (score.ship === ship ? score[count] : 0),
        0,
      );
    const { lostTo, lostBy } = state;
    return { ship, lostTo, lostBy, shots: total("shots"), hits: total("hits"), damage: total("damage") };
  }).sort((a, b) => lasted(b.ship) - lasted(a.ship));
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
  const crewOf = (ship: number): string =>
    company.seats
      .slice(seatOf(ship, "pilot"), seatOf(ship + 1, "pilot"))
      .flatMap(({ name }) => name || [])
      .join(", ");

  return (
    <section className="results panel stack" aria-label="Results">
      <header>
        <p className="eyebrow">{verdict(winner, company.ownSeat)}</p>
        <h1>{winner === NO_SHIP ? "A draw" : `${liveryOf(winner).name} wins`}</h1>
      </header>
      <table>
        <thead>
          <tr>
            <th>Ship</th>
            <th>Hits</th>
            <th>Damage</th>
          </tr>
        </thead>
        <tbody>
          {standings.map(({ ship, shots, hits, damage, ...fate }) => (
            <tr key={ship} style={inLivery(ship)}>
              <td>
                <Emblem ship={ship} /> <b>{liveryOf(ship).name}</b>{" "}
                <span className="quiet">{fateOf(fate)}</span>
                <p className="clipped">{crewOf(ship)}</p>
              </td>
              <td>
                {hits} <span className="quiet">of {shots}</span>
              </td>
              <td>{damage}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="row">
        <button onClick={leave}>Leave</button>
        <button onClick={() => onOpen("seats")}>
          {company.ownSeat === undefined ? "Take a seat" : "Change seats"}
        </button>
        {(company.ownSeat !== undefined || company.hosting) && <Rematch room={room} />}
      </div>
    </section>
  );
}
