import "./crews.css";
import { SEATS_PER_SHIP } from "@wardroom/physics";
import type { ReactNode } from "react";
import type { Company } from "../../room/room-state.ts";
import type { ArenaRoom } from "../net/arena-room.ts";
import { useBerths, useChoices } from "./berth.ts";
import { CrewCard } from "./crew-card.tsx";

/** Every ship that has seats. The practice range's targets have none. */
export function Crews({ room, company }: { room: ArenaRoom; company: Company }): ReactNode {
  const choices = useChoices(room);
  const berths = useBerths(room, company, choices).slice(0, company.seats.length / SEATS_PER_SHIP);
  return (
    <div className="crews">
      {berths.map((berth, ship) => (
        <CrewCard key={ship} {...{ room, company, choices, ship, berth }} />
      ))}
    </div>
  );
}
