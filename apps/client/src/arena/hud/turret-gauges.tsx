import type { ReactNode } from "react";
import { liveryOf, STATION_NAMES } from "../liveries.ts";
import { HeatMeter } from "./meter.tsx";
import type { Readout } from "./readout.ts";

/** For the pilot, whose job is to keep the target in both turrets' arcs. */
export function TurretGauges({ readout: { turrets, target } }: { readout: Readout }): ReactNode {
  return turrets.map(({ mount, weapon, bears, ...heat }) => (
    <div
      key={mount}
      className="turret-gauge"
      role="group"
      aria-label={STATION_NAMES[mount]}
      data-bears={bears}
    >
      <p className="clipped">
        <span aria-hidden>{mount === "upper" ? "▲" : "▼"}</span> {weapon ?? "No gunner"}
      </p>
      <p className="bearing">
        {target === undefined ? "No target" : `${liveryOf(target).name} ${bears ? "in" : "out of"} arc`}
      </p>
      <HeatMeter label={`Heat of the ${mount} turret`} {...heat} />
    </div>
  ));
}
