import type { ReactNode } from "react";
import { Emblem, inLivery } from "../emblem.tsx";
import { liveryOf } from "../liveries.ts";
import { Meter } from "./meter.tsx";
import type { Readout } from "./readout.ts";

/** Every ship's hull and shield. A spectator picks the one to follow here. */
export function Fleet({
  readout,
  onFollow,
}: {
  readout: Readout;
  onFollow: (ship: number) => void;
}): ReactNode {
  const { ships, followed, marked, role } = readout;
  return (
    <nav className="fleet" aria-label="Ships">
      {ships.map(({ hull, shield }, ship) => (
        <button
          key={ship}
          className={hull.now === 0 ? "glass lost" : "glass"}
          style={inLivery(ship)}
          data-marked={ship === marked}
          aria-pressed={ship === followed}
          disabled={role !== "spectator" || hull.now === 0}
          onClick={() => onFollow(ship)}
        >
          <Emblem ship={ship} />
          <span>{liveryOf(ship).name}</span>
          <div>
            <Meter label={`${liveryOf(ship).name}’s shield`} share={shield.share} />
            <Meter label={`${liveryOf(ship).name}’s hull`} share={hull.share} />
          </div>
        </button>
      ))}
    </nav>
  );
}
