import "./fleet.css";
import { NO_SHIP } from "@wardroom/rooms/protocol";
import type { ReactNode } from "react";
import { useAttempt } from "../../shell/attempt.ts";
import { Refusal } from "../../shell/refusal.tsx";
import { Emblem, inLivery } from "../emblem.tsx";
import { liveryOf } from "../liveries.ts";
import type { ArenaRoom } from "../net/arena-room.ts";
import { Meter } from "./meter.tsx";
import type { Readout } from "./readout.ts";

interface Props {
  room: ArenaRoom;
  readout: Readout;
  onFollow: (ship: number) => void;
}

/** Every ship's hull and shield. A crew mark their target here, and a spectator picks the ship to follow. */
export function Fleet({ room, readout: { ships, followed, marked, role }, onFollow }: Props): ReactNode {
  const { run, refusal } = useAttempt();
  const mark = (ship: number): void =>
    run(() => room.request("mark", { ship: ship === marked ? NO_SHIP : ship }));
  const watching = role === "spectator";
  return (
    <nav className="fleet" aria-label="Ships">
      {ships.map(({ hull, shield }, ship) => {
        const { name } = liveryOf(ship);
        const markable = !watching && ship !== followed;
        const label = watching ? `Follow ${name}` : markable ? `Mark ${name}` : name;
        return (
          <button
            key={ship}
            className={hull.now === 0 ? "glass lost" : "glass"}
            style={inLivery(ship)}
            aria-label={label}
            title={label}
            aria-current={ship === followed || undefined}
            aria-pressed={markable ? ship === marked : undefined}
            disabled={hull.now === 0 || !(watching || markable)}
            onClick={() => (watching ? onFollow(ship) : mark(ship))}
          >
            <Emblem ship={ship} />
            <span>{name}</span>
            <div>
              <Meter label={`${name}’s shield`} share={shield.share} />
              <Meter label={`${name}’s hull`} share={hull.share} />
            </div>
          </button>
        );
      })}
      <Refusal text={refusal} />
    </nav>
  );
}
