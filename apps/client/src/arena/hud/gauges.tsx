import "./gauges.css";
import { nth, MAX_SHIP_SPEED_MPS } from "@wardroom/physics";
import type { ReactNode } from "react";
import { inLivery } from "../emblem.tsx";
import { Meter } from "./meter.tsx";
import type { Readout } from "./readout.ts";

const LOW_HULL = 0.25;

function Lamp({ lit, children }: { lit: boolean; children: ReactNode }): ReactNode {
  return <span className={lit ? "lamp lit" : "lamp"}>{children}</span>;
}

function Lamps({ readout: { role, assist, allStop, steady } }: { readout: Readout }): ReactNode {
  if (role === "spectator") return null;
  return role === "pilot" ? (
    <p className="lamps">
      <Lamp lit={assist}>Assist {assist ? "on" : "off"}</Lamp>
      <Lamp lit={allStop}>All stop</Lamp>
    </p>
  ) : (
    <p className="lamps">
      <Lamp lit={steady}>Steady view</Lamp>
    </p>
  );
}

/** The hull, speed and heat of the ship that the camera rides. */
export function Gauges({ readout }: { readout: Readout }): ReactNode {
  const { ships, followed, fullHull, speedMps, turrets } = readout;
  const { hull } = nth(ships, followed);
  const overheated = turrets.some((turret) => turret.overheated);
  return (
    <section className="gauges glass" aria-label="Gauges" style={inLivery(followed)}>
      <div className={hull / fullHull < LOW_HULL ? "gauge hull alarm" : "gauge hull"}>
        <p>
          <b>{hull}</b> hull
        </p>
        <Meter label="Hull" share={hull / fullHull} />
      </div>
      <div className="gauge speed">
        <p>
          <b>{Math.round(speedMps)}</b> m/s
        </p>
        <Meter label="Speed" share={speedMps / MAX_SHIP_SPEED_MPS} />
      </div>
      <div className={overheated ? "gauge heat alarm" : "gauge heat"}>
        <p>
          <b>{Math.round(100 * Math.max(...turrets.map(({ heat }) => heat)))}%</b> heat
        </p>
        <div className="pair">
          {turrets.map(({ mount, heat }) => (
            <Meter key={mount} label={`Heat of the ${mount} turret`} share={heat} />
          ))}
        </div>
      </div>
      <Lamps readout={readout} />
    </section>
  );
}
