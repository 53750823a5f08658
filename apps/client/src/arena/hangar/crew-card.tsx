import { type Level, seatOf, shipOf, type Station, stationOf, type Weapon } from "@wardroom/physics";
import type { Choices } from "@wardroom/rooms/protocol";
import { Dices, Pencil, Rocket } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Company, Seat } from "../../room/room-state.ts";
import { useAttempt } from "../../shell/attempt.ts";
import { Refusal } from "../../shell/refusal.tsx";
import { Emblem, inLivery } from "../emblem.tsx";
import { liveryOf } from "../liveries.ts";
import type { ArenaRoom } from "../net/arena-room.ts";
import { SHIP_PLAN_BOX, ShipPlan } from "../ship-plan.tsx";
import { type Berth, hasPeople, picksFor } from "./berth.ts";
import { BotMenu } from "./bot-menu.tsx";
import { SeatRow } from "./seat-row.tsx";
import { ShipPicker } from "./ship-picker.tsx";
import { WeaponPicker } from "./weapon-picker.tsx";

function Loadout({ weapons, onChange }: { weapons: Weapon[]; onChange?: () => void }): ReactNode {
  const names = <span className="clipped">{weapons.map(({ name }) => name).join(" · ")}</span>;
  if (!onChange) return <p className="loadout">{names}</p>;
  return (
    <button className="loadout" title="Change weapons" onClick={onChange}>
      <span className="spoken">Change weapons:</span> {names} <Pencil aria-hidden />
    </button>
  );
}

interface Props {
  room: ArenaRoom;
  company: Company;
  choices: Choices;
  ship: number;
  berth: Berth;
}

/** One ship: what it is, what it carries, and who sits where. */
export function CrewCard({ room, company, choices, ship, berth: { spec, loadouts } }: Props): ReactNode {
  const { run, refusal } = useAttempt();
  const [opened, setOpened] = useState<Station>();
  const seats = company.seats.filter(({ number }) => shipOf(number) === ship);
  const resting = company.phase !== "playing";
  const arranging = resting && company.hosting;
  const mayPick = (station: Station): boolean => resting && picksFor(company, seatOf(ship, station));
  const picking = opened && mayPick(opened) ? opened : undefined;
  const picker = { room, ship, onClose: () => setOpened(undefined) };

  const postBots = (posts: Seat[], level: Level | undefined): void =>
    run(async () => {
      for (const { number: seat, holder } of posts) {
        if (level && holder !== "person") await room.request("addBot", { seat, level });
        if (!level && holder === "bot") await room.request("stand", { seat });
      }
    });

  return (
    <>
      <section className="crew-card" style={inLivery(ship)} aria-label={`${liveryOf(ship).name}’s crew`}>
        <header>
          <div>
            <h3>
              <Emblem ship={ship} /> {liveryOf(ship).name}
            </h3>
            <p className="quiet clipped">{spec?.name ?? "Ship drawn by lot"}</p>
          </div>
          {spec ? (
            <svg viewBox={SHIP_PLAN_BOX} aria-hidden>
              <ShipPlan ship={ship} look={spec.look} />
            </svg>
          ) : (
            <Dices aria-hidden />
          )}
          <div className="refit">
            {mayPick("pilot") && (
              <button onClick={() => setOpened("pilot")}>
                <Rocket aria-hidden /> Change ship
              </button>
            )}
            {arranging && seats.some(({ holder }) => holder !== "person") && (
              <BotMenu label="Bots for the whole ship" onChoose={(level) => postBots(seats, level)}>
                Bots
              </BotMenu>
            )}
          </div>
        </header>
        <ul>
          {seats.map((seat) => {
            const station = stationOf(seat.number);
            return (
              <SeatRow
                key={seat.number}
                seat={seat}
                onAsk={(request) => run(() => room.request(request, { seat: seat.number }))}
                onBot={arranging ? (level) => postBots([seat], level) : undefined}
              >
                {loadouts && station !== "pilot" && (
                  <Loadout
                    weapons={loadouts[station]}
                    onChange={mayPick(station) ? () => setOpened(station) : undefined}
                  />
                )}
              </SeatRow>
            );
          })}
        </ul>
        <Refusal text={refusal} />
      </section>
      {picking === "pilot" && (
        <ShipPicker {...picker} offered={choices.ships} chosen={spec} crewed={hasPeople(company, ship)} />
      )}
      {picking && picking !== "pilot" && loadouts && (
        <WeaponPicker {...picker} mount={picking} offered={choices.weapons} carried={loadouts[picking]} />
      )}
    </>
  );
}
