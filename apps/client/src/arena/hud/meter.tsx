import "./meter.css";
import type { CSSProperties, ReactNode } from "react";
import type { Heat } from "./readout.ts";

/** `share` runs from 0 to 1. The bar takes the text's colour. */
export function Meter({ label, share }: { label: string; share: number }): ReactNode {
  const style = { "--share": share } as CSSProperties;
  return (
    <div
      className="meter"
      role="meter"
      aria-label={label}
      aria-valuenow={Math.round(100 * share)}
      style={style}
    />
  );
}

export function HeatMeter({ label, heat, overheated }: { label: string } & Heat): ReactNode {
  return (
    <div className="heat-meter" data-alarm={overheated}>
      <Meter label={label} share={heat} />
    </div>
  );
}
