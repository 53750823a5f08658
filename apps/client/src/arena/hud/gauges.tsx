import "./gauges.css";
import { nth } from "@wardroom/physics";
import type { ReactNode } from "react";
import { inLivery } from "../emblem.tsx";
import { Meter } from "./meter.tsx";
import type { Level, Readout } from "./readout.ts";
import { TurretGauges } from "./turret-gauges.tsx";
import { Weapons } from "./weapons.tsx";

const LOW_SHARE = 0.25;

interface GaugeProps {
  name: string;
  level: Level;
  unit?: string;
  alarm?: boolean;
}

function Gauge({ name, level, unit = name.toLowerCase(), alarm = false }: GaugeProps): ReactNode {
  return (
    <div className="gauge" data-of={name} data-alarm={alarm}>
      <p>
        <b>{Math.round(level.now)}</b> {unit}
      </p>
      <Meter label={name} share={level.share} />
    </div>
  );
}

/** Only what departs from the usual is lit. */
function Lamps({ readout: { role, assist, allStop, steady } }: { readout: Readout }): ReactNode {
  return (
    <p className="lamps">
      {role === "pilot" && !assist && <span>Assist off</span>}
      {role === "pilot" && allStop && <span>All stop</span>}
      {role === "gunner" && steady && <span>Steady view</span>}
    </p>
  );
}

/** The state of the ship that the camera rides, and of its guns. */
export function Gauges({
  readout,
  onReady,
}: {
  readout: Readout;
  onReady: (weapon: number) => void;
}): ReactNode {
  const { ships, followed, power, speedMps, gun, role } = readout;
  const { hull, shield } = nth(ships, followed);
  return (
    <section className="gauges glass" aria-label="Gauges" style={inLivery(followed)}>
      <Lamps readout={readout} />
      {gun && <Weapons gun={gun} onReady={onReady} />}
      {role === "pilot" && <TurretGauges readout={readout} />}
      <Gauge name="Hull" level={hull} alarm={hull.share < LOW_SHARE} />
      <Gauge name="Shield" level={shield} />
      <Gauge name="Power" level={power} alarm={power.share < LOW_SHARE} />
      <Gauge name="Speed" level={speedMps} unit="m/s" />
    </section>
  );
}
