import "./situation.css";
import type { ReactNode } from "react";
import { liveryOf, STATION_NAMES } from "../liveries.ts";
import type { Readout } from "./readout.ts";

function clock(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

function placeOf({ station, followed, camera }: Readout): string {
  const { name } = liveryOf(followed);
  if (station) return `${STATION_NAMES[station]} of ${name}`;
  return camera === "free" ? "Watching" : `Watching ${name}`;
}

/** Where the player is, and for how long the fight has run. Practice has no clock, and a way to end it instead. */
export function Situation({ readout, onFinish }: { readout: Readout; onFinish: () => void }): ReactNode {
  const { station, fightSeconds, practice } = readout;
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
          <p className="clipped">{placeOf(readout)}</p>
          <time>{clock(fightSeconds)}</time>
        </>
      )}
    </div>
  );
}
