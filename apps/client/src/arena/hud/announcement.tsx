import "./notices.css";
import { nth, shipOf } from "@wardroom/physics";
import type { ReactNode } from "react";
import type { Company } from "../../room/room-state.ts";
import type { ArenaRoom } from "../net/arena-room.ts";
import { fateOf } from "./fate.ts";
import type { Readout } from "./readout.ts";
import { Rematch } from "./rematch.tsx";

interface Props {
  room: ArenaRoom;
  company: Company;
  readout: Readout;
}

const ORDERS: Readonly<Record<Readout["role"], string>> = {
  pilot: "You fly, and your gunners shoot. Keep the enemy in their arcs.",
  gunner: "Aim at the diamond, and fire.",
  spectator: "The match is about to begin.",
};

function Countdown({ readout: { fightSeconds, role, practice } }: Pick<Props, "readout">): ReactNode {
  const call = fightSeconds < 0 ? String(Math.ceil(-fightSeconds)) : practice ? "Go" : "Fight";
  return (
    <div className="countdown" role="status">
      <b key={call}>{call}</b>
      {fightSeconds < 0 && !practice && <p>{ORDERS[role]}</p>}
    </div>
  );
}

/** What the player most needs to be told while a match runs, if anything. */
export function Announcement({ room, company, readout }: Props): ReactNode {
  const { ownSeat, seats, superseded } = company;
  const inFight = seats.filter(({ number }) => nth(readout.ships, shipOf(number)).hull.now > 0);
  if (readout.fightSeconds < 1) return <Countdown readout={readout} />;

  if (ownSeat === undefined) return null;
  const ship = nth(readout.ships, shipOf(ownSeat));
  if (ship.hull.now === 0) {
    const onlyBots = !readout.practice && inFight.every(({ holder, away }) => holder !== "person" || away);
    const outlook = readout.practice
      ? "Your ship is back in a moment."
      : "You are watching until the match ends.";
    return (
      <div className="announcement glass" role="status">
        <h2>{fateOf(ship)}</h2>
        <p className="quiet">{onlyBots ? "Only bots are left." : outlook}</p>
        {onlyBots && <Rematch room={room} />}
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
