import { nth, seatOf, SEATS_PER_SHIP, STATIONS } from "@wardroom/physics";
import type { RoomSummary } from "@wardroom/rooms/protocol";
import type { ReactNode } from "react";
import { Emblem, inLivery } from "../emblem.tsx";
import { STATION_NAMES } from "../liveries.ts";

export function SeatPlan({ seats }: Pick<RoomSummary, "seats">): ReactNode {
  return Array.from({ length: seats.length / SEATS_PER_SHIP }, (_, ship) => (
    <span key={ship} style={inLivery(ship)}>
      <Emblem ship={ship} />
      {STATIONS.map((station) => {
        const { holder, name } = nth(seats, seatOf(ship, station));
        return <i key={station} className={holder} title={`${STATION_NAMES[station]}: ${name || "free"}`} />;
      })}
    </span>
  ));
}
