import type { ReactNode } from "react";
import { liveryOf } from "../sides.ts";
import { PAPER } from "./suits.ts";

/** A chip of radius 20 about the origin, for use inside an `<svg>`. */
export function ChipArt({ side }: { side: number }): ReactNode {
  const { colour, shade, emblem } = liveryOf(side);
  return (
    <>
      <circle cy="2" r="20" fill={shade} />
      <circle r="20" fill={colour} />
      <circle r="17.5" fill="none" stroke={PAPER} strokeWidth="4" pathLength="24" strokeDasharray="1 2" />
      <circle r="13" fill={shade} />
      <path d={emblem} fill={PAPER} transform="translate(-8 -8)" />
    </>
  );
}
