import { nth, shipOf } from "@wardroom/physics";
import type { ReactNode } from "react";
import type { Company } from "../../room/room-state.ts";
import type { Visit } from "../../room/visit.ts";
import { Refusal } from "../../shell/refusal.tsx";
import type { ArenaRoom } from "../net/arena-room.ts";
import { fateOf } from "./fate.ts";
import type { Readout } from "./readout.ts";
import { Rematch } from "./rematch.tsx";

interface Props {
  visit: Visit<ArenaRoom>;
  company: Company;
  readout: Readout;
  onOpen: (page: "seats") => void;
}

const ORDERS: Readonly<Record<Readout["role"], string>> = {
  pilot: "You fly, and your gunners shoot. Keep the enemy in their sight.",
  gunner: "Click to take the turret, and aim at the diamond.",
  spectator: "The match is about to begin.",
};

function Countdown({ readout: { fightSeconds, role } }: Pick<Props, "readout">): ReactNode {
  const call = fightSeconds < 0 ? String(Math.ceil(-fightSeconds)) : "Fight";
  return (
    <div className="countdown" role="status">
      <b key={call}>{call}</b>
      {fightSeconds < 0 && <p>{ORDERS[role]}</p>}
    </div>
  );
}

/** What the player most needs to be told while a match runs, if anything. */
export function Announcement({ visit, company, readout, onOpen }: Props): ReactNode {
  const { ownSeat, seats, superseded } = company;
  const inFight = seats.filter(({ number }) => nth(readout.ships, shipOf(number)).hull > 0);
  if (readout.fightSeconds < 1) return <Countdown readout={readout} />;

  if (ownSeat === undefined) {
    return (
      inFight.some(({ holder }) => holder !== "person") && (
        <div className="announcement">
          <Refusal text={visit.refusal} />
          <button onClick={() => onOpen("seats")}>Take a seat</button>
        </div>
      )
    );
  }
  const ship = nth(readout.ships, shipOf(ownSeat));
  if (ship.hull === 0) {
    const onlyBots = inFight.every(({ holder, away }) => holder !== "person" || away);
    return (
      <div className="announcement glass" role="status">
        <h2>{fateOf(ship)}</h2>
        <p className="quiet">{onlyBots ? "Only bots are left." : "You are watching until the match ends."}</p>
        {onlyBots && <Rematch room={visit.room} />}
      </div>
    );
  }
  return (
    superseded && (
      <div className="announcement glass" role="status">
        <p>Your seat is being played in another tab.</p>
        <button onClick={() => location.reload()}>Play here instead</button>
      </div>
    )
  );
}
