import "./radar.css";
import { type ReactNode, useCallback } from "react";
import type { Radar } from "./radar.ts";

/** Holds the radar's canvas, which the frame loop draws on. */
export function RadarScope({ radar }: { radar: Radar }): ReactNode {
  const hold = useCallback((holder: HTMLElement | null) => holder?.replaceChildren(radar.canvas), [radar]);
  return <div ref={hold} className="radar" role="img" aria-label="Radar" />;
}
