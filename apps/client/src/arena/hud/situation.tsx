import type { ReactNode } from "react";
import { liveryOf, STATION_NAMES } from "../liveries.ts";
import type { Readout } from "./readout.ts";

function clock(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function Situation({ readout: { station, followed, fightSeconds } }: { readout: Readout }): ReactNode {
  const { name } = liveryOf(followed);
  return (
    <p className="situation glass">
      {station ? `${STATION_NAMES[station]} of ${name}` : `Watching ${name}`}
      <time>{clock(fightSeconds)}</time>
    </p>
  );
}
