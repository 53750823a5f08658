import "./crews.css";
import { SEATS_PER_SHIP, shipOf, stationOf } from "@wardroom/physics";
import { Bot, Crosshair, Navigation, X } from "lucide-react";
import type { ReactNode } from "react";
import { type Company, type Seat, useRoomState } from "../../room/room-state.ts";
import { useAttempt } from "../../shell/attempt.ts";
import { IconButton } from "../../shell/icon-button.tsx";
import { Refusal } from "../../shell/refusal.tsx";
import { Emblem, inLivery } from "../emblem.tsx";
import { liveryOf, seatName, STATION_NAMES } from "../liveries.ts";
import type { ArenaRoom } from "../net/arena-room.ts";
import { ShipPlan } from "../ship-plan.tsx";

interface Props {
  room: ArenaRoom;
  company: Company;
}

interface SeatProps {
  seat: Seat;
  /** Whether the user may put bots in and take them out. */
  arranging: boolean;
  ask: (request: "sit" | "stand" | "addBot") => void;
}

function SeatRow({ seat: { number, holder, name, own, away }, arranging, ask }: SeatProps): ReactNode {
  const station = stationOf(number);
  return (
    <li className={own ? "own" : holder} aria-label={seatName(number)}>
      {station === "pilot" ? <Navigation aria-hidden /> : <Crosshair aria-hidden />}
      <div>
        <p className="station">{STATION_NAMES[station]}</p>
        <p className="holder clipped">
          <bdi>{name || "Free"}</bdi>
          {away && <span className="quiet"> (away)</span>}
        </p>
      </div>
      {arranging && holder === "nobody" && (
        <IconButton label="Add a bot" onClick={() => ask("addBot")}>
          <Bot />
        </IconButton>
      )}
      {arranging && holder === "bot" && (
        <IconButton label="Remove the bot" onClick={() => ask("stand")}>
          <X />
        </IconButton>
      )}
      {holder !== "person" && <button onClick={() => ask("sit")}>Sit</button>}
      {own && <button onClick={() => ask("stand")}>Stand</button>}
    </li>
  );
}

function Crew({ room, company, ship }: Props & { ship: number }): ReactNode {
  const { run, refusal } = useAttempt();
  const { fillWithBots } = useRoomState(room, ({ fillWithBots }) => ({ fillWithBots }));
  // Where bots fill every empty seat anyway, there is nothing to arrange.
  const arranging = company.hosting && company.phase !== "playing" && !fillWithBots;
  return (
    <section className="crew-card" style={inLivery(ship)}>
      <header>
        <h3>
          <Emblem ship={ship} /> {liveryOf(ship).name}
        </h3>
        <svg viewBox="-56 -48 112 96" aria-hidden>
          <ShipPlan ship={ship} />
        </svg>
      </header>
      <ul>
        {company.seats
          .filter(({ number }) => shipOf(number) === ship)
          .map((seat) => (
            <SeatRow
              key={seat.number}
              seat={seat}
              arranging={arranging}
              ask={(request) => run(() => room.request(request, { seat: seat.number }))}
            />
          ))}
      </ul>
      <Refusal text={refusal} />
    </section>
  );
}

/** Every ship with its seats. */
export function Crews({ room, company }: Props): ReactNode {
  return (
    <div className="crews">
      {Array.from({ length: company.seats.length / SEATS_PER_SHIP }, (_, ship) => (
        <Crew key={ship} room={room} company={company} ship={ship} />
      ))}
    </div>
  );
}
