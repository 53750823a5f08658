import "./situation.css";
import type { ReactNode } from "react";
import { liveryOf, STATION_NAMES } from "../liveries.ts";
import type { Readout } from "./readout.ts";

function clock(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** Where the player is, and for how long the fight has run. Practice has no clock, and a way to end it instead. */
export function Situation({ readout, onFinish }: { readout: Readout; onFinish: () => void }): ReactNode {
  const { station, followed, fightSeconds, practice } = readout;
  const { name } = liveryOf(followed);
  return (
    <div className="situation glass">
      {practice ? (
        <>
          <p className="clipped">
            <b>Practice</b> · {station ? STATION_NAMES[station] : "Watching"}
          </p>
          <button onClick={onFinish}>Finish</button>
        </>
      ) : (
        <>
          <p className="clipped">{station ? `${STATION_NAMES[station]} of ${name}` : `Watching ${name}`}</p>
          <time>{clock(fightSeconds)}</time>
        </>
      )}
    </div>
  );
}
