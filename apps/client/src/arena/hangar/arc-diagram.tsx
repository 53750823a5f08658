import { type Arc, MOUNTS, type ShipSpec, sideOf } from "@wardroom/physics";
import type { ReactNode } from "react";

const RADIUS = 46;

/** As the upper turret has it, with the nose to the right. */
function sectorOf({ leanRad, spreadRad }: Arc): string {
  const edge = (rad: number): string => `${RADIUS * Math.sin(rad)} ${-RADIUS * Math.cos(rad)}`;
  const wide = Number(spreadRad > Math.PI / 2);
  return `M0 0L${edge(leanRad - spreadRad)}A${RADIUS} ${RADIUS} 0 ${wide} 1 ${edge(leanRad + spreadRad)}z`;
}

/** What each turret covers, seen from the side. It is brightest where both do. */
export function ArcDiagram({ spec }: { spec: ShipSpec }): ReactNode {
  const degrees = (arc: Arc): number => Math.round((360 * arc.spreadRad) / Math.PI);
  const label = MOUNTS.map((mount) => `The ${mount} turret covers ${degrees(spec.arcs[mount])}°.`).join(" ");
  return (
    <svg className="arc-diagram" viewBox="-48 -48 96 96" role="img" aria-label={label}>
      <circle r={RADIUS} />
      {MOUNTS.map((mount) => (
        <path
          key={mount}
          className="arc"
          d={sectorOf(spec.arcs[mount])}
          transform={`scale(1 ${sideOf(mount)})`}
        />
      ))}
      <path className="side" d="M19 1 7-4H3A4 4 0 0 0-5-4H-9L-15-10H-17L-15-3V4H-5A4 4 0 0 0 3 4H9z" />
    </svg>
  );
}
