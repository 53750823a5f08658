import type { ReactNode } from "react";
import { Emblem, inLivery } from "../emblem.tsx";
import { liveryOf } from "../liveries.ts";
import { Meter } from "./meter.tsx";
import type { Readout } from "./readout.ts";

/** Every ship's hull. A spectator picks the one to follow here. */
export function Fleet({
  readout,
  onFollow,
}: {
  readout: Readout;
  onFollow: (ship: number) => void;
}): ReactNode {
  const { ships, fullHull, followed, role } = readout;
  return (
    <nav className="fleet" aria-label="Ships">
      {ships.map(({ hull }, ship) => (
        <button
          key={ship}
          className={hull === 0 ? "glass lost" : "glass"}
          style={inLivery(ship)}
          aria-pressed={ship === followed}
          disabled={role !== "spectator" || hull === 0}
          onClick={() => onFollow(ship)}
        >
          <Emblem ship={ship} />
          <span>{liveryOf(ship).name}</span>
          <Meter label={`${liveryOf(ship).name}’s hull`} share={hull / fullHull} />
        </button>
      ))}
    </nav>
  );
}
