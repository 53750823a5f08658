import type { ReactNode } from "react";
import { liveryOf } from "./liveries.ts";

/** A ship from above, for an SVG: 100 units long, centred on the origin, with its nose to the right. */
export function ShipPlan({
  ship,
  turretDeg = 0,
  burning,
}: {
  ship: number;
  turretDeg?: number;
  burning?: true;
}): ReactNode {
  const { colour } = liveryOf(ship);
  const side = (
    <>
      <path d="M23 10-8 41H-23L-29 10z" fill="#b4bcc9" />
      <path d="M6.5 26.5-2 35H-24.2L-26 26.5z" fill={colour} />
      <path d="M40 5 30 19H26V8z" fill={colour} />
      <path d="M11 42 1 39H-21L-28 40.5V43.5L-21 45H1z" fill="#6b7484" />
      <path d="M-12 15-32 29H-40L-35 15z" fill={colour} opacity=".8" />
      <rect x="-31" y="12" width="28" height="8" rx="1" fill="#545d6d" />
    </>
  );
  return (
    <g>
      {burning && <path d="M-46-9Q-70-8-118 0Q-70 8-46 9z" fill="#5cc8ff" opacity=".55" />}
      {burning && <path d="M-46-5Q-60-4-86 0Q-60 4-46 5z" fill="#eaf9ff" />}
      {side}
      <g transform="scale(1 -1)">{side}</g>
      <path d="M-35-7-47-11V11L-35 7z" fill="#2c323e" />
      <path d="M53 0 43-6 23-12.5 5-16.5H-25L-35-12V12L-25 16.5H5L23 12.5 43 6z" fill="#dde1e8" />
      <path d="M53 0 43 6 23 12.5 5 16.5H-25L-35 12V0z" fill="#0a1424" opacity=".14" />
      <path d="M53 0 43-6V6zM-18-16.5H-25V16.5H-18z" fill={colour} />
      <ellipse cx="27" rx="12" ry="6" fill="#12405e" />
      <ellipse cx="29" cy="-2" rx="6" ry="1.6" fill="#8fd4ff" opacity=".7" />
      <circle r="10.5" fill="#d2a552" />
      <g transform={`rotate(${turretDeg})`}>
        <path d="M0-6H28M0 6H28" stroke="#2c323e" strokeWidth="2.4" />
        <path d="M-5-6H10M-5 6H10" stroke="#6b7484" strokeWidth="4" />
        <circle r="6" fill={colour} />
      </g>
    </g>
  );
}
