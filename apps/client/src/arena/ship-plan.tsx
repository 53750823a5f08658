import type { ShipLook } from "@wardroom/physics";
import type { ReactNode } from "react";
import { liveryOf } from "./liveries.ts";

export const SHIP_PLAN_BOX = "-56 -48 112 96";

const PAINTS = { hull: "#dde1e8", wing: "#b4bcc9", pod: "#6b7484", dark: "#2c323e", glass: "#12405e" };

type Plate = readonly [paint: keyof typeof PAINTS | "livery", path: string];

/** The starboard half of each ship, lowest plate first. The port half is its mirror image. */
const HALVES: Readonly<Record<ShipLook, readonly Plate[]>> = {
  corvette: [
    ["wing", "M23 10-8 41H-23L-29 10z"],
    ["livery", "M6.5 26.5-2 35H-24.2L-26 26.5zM40 5 30 19H26V8zM-12 15-32 29H-40L-35 15z"],
    ["pod", "M11 42 1 39H-21L-28 40.5V43.5L-21 45H1zM-31 12H-3V20H-31z"],
    ["dark", "M-35 0V7L-47 11V0z"],
    ["hull", "M53 0 43 6 23 12.5 5 16.5H-25L-35 12V0z"],
    ["livery", "M53 0 43 6V0zM-18 0V16.5H-25V0z"],
    ["glass", "M15 0A12 6 0 0 0 39 0z"],
  ],
  interceptor: [
    ["wing", "M-4 9 8 30 30 37-6 37-32 9z"],
    ["livery", "M8 30 30 37H-6L-12.5 30zM-24 8-42 23H-48L-40 8z"],
    ["pod", "M42 38 28 36H-10L-14 38-10 40H28z"],
    ["dark", "M-36 0V6L-47 8.5V0z"],
    ["hull", "M55 0 34 5 8 11.5H-14L-38 8V0z"],
    ["livery", "M55 0 41 3.3V0zM-20 0V10.6L-26 9.8V0z"],
    ["glass", "M14 0A11 4.5 0 0 0 36 0z"],
  ],
  gunship: [
    ["pod", "M16 16V34H-26V16z"],
    ["dark", "M-36 29-48 27V44L-36 42zM-38 0V11L-49 14V0zM28 32H44V34.5H28zM28 37H44V39.5H28z"],
    ["wing", "M32 31V40L24 46H-32L-39 41V30L-32 25H24z"],
    ["livery", "M14 25V46H5V25zM-20 25V46H-24V25z"],
    ["hull", "M50 0V9L36 19H12L8 22H-30L-40 15V0z"],
    ["wing", "M-14 0V15H-33V0z"],
    ["livery", "M50 0V9L44 13.3V0zM-19 0V15H-24V0z"],
    ["glass", "M38 0V7L31 12H25V0z"],
  ],
  drone: [
    ["pod", "M0 0 36 32 32 36zM-4 0 30 38 38 30 4 0-38 30-30 38z"],
    ["wing", "M24 34a10 10 0 1 0 20 0 10 10 0 1 0-20 0M-44 34a10 10 0 1 0 20 0 10 10 0 1 0-20 0"],
    ["dark", "M-30 0V8L-46 10V0z"],
    ["hull", "M-34 0A34 34 0 0 0 34 0z"],
    ["livery", "M-26 0A26 26 0 0 0 26 0H18A18 18 0 0 1-18 0z"],
    ["glass", "M28 0A5 7 0 0 0 38 0z"],
  ],
};

interface Props {
  /** Its number in the match, for its livery. */
  ship: number;
  look?: ShipLook;
  turretDeg?: number;
  burning?: true;
}

/** A ship from above, for an SVG: 100 units long, centred on the origin, with its nose to the right. */
export function ShipPlan({ ship, look = "corvette", turretDeg = 0, burning }: Props): ReactNode {
  const { colour } = liveryOf(ship);
  const half = HALVES[look].map(([paint, path]) => (
    <path key={path} d={path} fill={paint === "livery" ? colour : PAINTS[paint]} />
  ));
  return (
    <g>
      {burning && <path d="M-46-9Q-70-8-118 0Q-70 8-46 9z" fill="#5cc8ff" opacity=".55" />}
      {burning && <path d="M-46-5Q-60-4-86 0Q-60 4-46 5z" fill="#eaf9ff" />}
      {/* The halves overlap a little, so that no seam shows between them. */}
      <g transform="translate(0 .3) scale(1 -1)">{half}</g>
      <g transform="translate(0 -.3)">{half}</g>
      <circle r="10.5" fill="#d2a552" />
      <g transform={`rotate(${turretDeg})`}>
        <path d="M0-6H28M0 6H28" stroke={PAINTS.dark} strokeWidth="2.4" />
        <path d="M-5-6H10M-5 6H10" stroke={PAINTS.pod} strokeWidth="4" />
        <circle r="6" fill={colour} />
      </g>
    </g>
  );
}
