import { clamp } from "@wardroom/physics";
import type { CSSProperties, ReactNode } from "react";

interface Props {
  label: string;
  /** All from -1 to 1. The band is shaded. */
  value: number;
  band?: { min: number; max: number } | undefined;
}

/** Where an axis stands now. */
export function Needle({ label, value, band = { min: 0, max: 0 } }: Props): ReactNode {
  const shown = clamp(value, -1, 1);
  return (
    <div
      className="needle"
      role="meter"
      aria-label={label}
      aria-valuemin={-100}
      aria-valuemax={100}
      aria-valuenow={Math.round(100 * shown)}
      style={{ "--at": shown, "--from": band.min, "--to": band.max } as CSSProperties}
    />
  );
}
