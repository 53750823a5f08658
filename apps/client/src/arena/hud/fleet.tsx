import "./fleet.css";
import type { ReactNode } from "react";
import { Emblem, inLivery } from "../emblem.tsx";
import { liveryOf } from "../liveries.ts";
import { Meter } from "./meter.tsx";
import type { Readout } from "./readout.ts";

interface Props {
  readout: Readout;
  onFollow: (ship: number) => void;
  onMark: (ship: number) => void;
}

/** Every ship's hull and shield. A crew mark their target here, and a spectator picks the ship to follow. */
export function Fleet({
  readout: { ships, followed, marked, role, camera },
  onFollow,
  onMark,
}: Props): ReactNode {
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
            aria-current={(ship === followed && camera !== "free") || undefined}
            aria-pressed={markable ? ship === marked : undefined}
            disabled={hull.now === 0 || !(watching || markable)}
            onClick={() => (watching ? onFollow(ship) : onMark(ship))}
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
    </nav>
  );
}
