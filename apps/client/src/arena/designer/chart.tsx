import { SPACE_LIMITS, STARTS } from "@wardroom/games/arena";
import type { ArenaSpec } from "@wardroom/physics";
import type { ReactNode } from "react";
import { onPaper, type View } from "./projection.ts";

const RING_M = 100;

/** An empty arena for an SVG, in metres: its bound, a ring every 100 m, and the places where ships start. */
export function Chart({ arena: { radiusM, sky }, view }: { arena: ArenaSpec; view: View }): ReactNode {
  return (
    <g className="chart">
      <circle className="bound" r={radiusM} fill={sky} />
      <path d={`M${-radiusM} 0H${radiusM}M0 ${-radiusM}V${radiusM}`} />
      {Array.from({ length: Math.floor(radiusM / RING_M) }, (_, ring) => (
        <circle key={ring} r={(ring + 1) * RING_M} fill="none" />
      ))}
      {STARTS.map((start) => onPaper(start, view)).map(([x, y], index) => (
        <g
          key={index}
          className="start"
          transform={`translate(${x} ${y}) rotate(${(Math.atan2(-x, y) * 180) / Math.PI})`}
        >
          <title>A ship can start here</title>
          <circle r={SPACE_LIMITS.startClearingM} />
          <path d="M0-11 8 9 0 4-8 9z" />
        </g>
      ))}
    </g>
  );
}
