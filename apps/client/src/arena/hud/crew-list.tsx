import "./crew-list.css";
import { shipOf, stationOf } from "@wardroom/physics";
import { ArrowLeftRight, ChevronDown, ChevronUp, LogIn, Navigation, X } from "lucide-react";
import type { ReactNode } from "react";
import { type Company, useRoomState } from "../../room/room-state.ts";
import { useAttempt } from "../../shell/attempt.ts";
import { Refusal } from "../../shell/refusal.tsx";
import { inLivery } from "../emblem.tsx";
import { STATION_NAMES } from "../liveries.ts";
import type { ArenaRoom } from "../net/arena-room.ts";

const STATION_ICONS = { pilot: <Navigation />, upper: <ChevronUp />, lower: <ChevronDown /> };

interface Props {
  room: ArenaRoom;
  company: Company;
  ship: number;
}

interface Deed {
  label: string;
  icon: ReactNode;
  request: "swap" | "sit";
  seat: number;
}

/** Who sits where in one ship. Its crew swap seats here, and a spectator takes one that no person holds. */
export function CrewList({ room, company: { seats, ownSeat }, ship }: Props): ReactNode {
  const { wanted } = useRoomState(room, ({ swaps }) => ({ wanted: swaps.get(String(ownSeat)) }));
  const { run, refusal } = useAttempt();

  function deedFor(seat: number, held: boolean): Deed | undefined {
    const station = STATION_NAMES[stationOf(seat)].toLowerCase();
    if (ownSeat === undefined)
      return held
        ? undefined
        : { label: `Take the ${station}’s seat`, icon: <LogIn />, request: "sit", seat };
    if (seat === ownSeat || shipOf(ownSeat) !== ship) return undefined;
    if (seat === wanted) return { label: "Withdraw the offer", icon: <X />, request: "swap", seat: ownSeat };
    return { label: `Swap with the ${station}`, icon: <ArrowLeftRight />, request: "swap", seat };
  }

  return (
    <section className="crew-list" aria-label="Crew" style={inLivery(ship)}>
      <ul className="glass">
        {seats
          .filter(({ number }) => shipOf(number) === ship)
          .map(({ number, name, holder, own }) => {
            const station = stationOf(number);
            const deed = deedFor(number, holder === "person");
            return (
              <li key={number} aria-current={own || undefined}>
                <button
                  title={deed?.label}
                  disabled={!deed}
                  onClick={() => deed && run(() => room.request(deed.request, { seat: deed.seat }))}
                >
                  {STATION_ICONS[station]}
                  <bdi className="clipped">{name || "Free"}</bdi>
                  <small>{number === wanted ? "Asked" : STATION_NAMES[station]}</small>
                  {deed?.icon}
                  {deed && <span className="spoken">{deed.label}</span>}
                </button>
              </li>
            );
          })}
      </ul>
      <Refusal text={refusal} />
    </section>
  );
}
