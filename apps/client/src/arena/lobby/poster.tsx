import { between, seededRandom } from "@wardroom/physics";
import type { ReactNode } from "react";
import { liveryOf } from "../liveries.ts";
import { ShipPlan } from "../ship-plan.tsx";

const random = seededRandom(3);
const STARS = Array.from({ length: 190 }, () => ({
  cx: between(random, -500, 700),
  cy: between(random, 0, 380),
  r: 0.4 + 1.1 * random() ** 3,
  opacity: between(random, 0.25, 0.9),
}));

function Rock({ at, size, turn }: { at: string; size: number; turn: number }): ReactNode {
  return (
    <g transform={`translate(${at}) rotate(${turn}) scale(${size})`}>
      <path d="M-10-3-5-9 3-10 9-5 10 3 4 10-4 9-9 5z" fill="#3d4459" />
      <path d="M-5-9 3-10 9-5 10 3 2 1-3-3z" fill="#6d7185" />
      <path d="M-10-3-5-9-3-3 2 1-2 5z" fill="#51566b" />
    </g>
  );
}

/** The arena's picture in the lobby. */
export function Poster(): ReactNode {
  return (
    <svg className="poster" viewBox="0 0 700 380" preserveAspectRatio="xMaxYMid meet" aria-hidden>
      <defs>
        <linearGradient id="poster-planet" x1="1" y1="0" x2=".25" y2=".7">
          <stop stopColor="#f0cf9c" />
          <stop offset=".45" stopColor="#a06a47" />
          <stop offset="1" stopColor="#141a30" />
        </linearGradient>
        <radialGradient id="poster-flash">
          <stop stopColor="#fff" />
          <stop offset=".3" stopColor="#ffc46b" stopOpacity=".85" />
          <stop offset="1" stopColor="#ff7a5c" stopOpacity="0" />
        </radialGradient>
      </defs>
      {STARS.map((star, index) => (
        <circle key={index} {...star} fill="#dfe9ff" />
      ))}
      <g transform="translate(590 318) rotate(-16)" fill="none" stroke="#dcb98a">
        <path d="M-165 0A165 34 0 0 1 165 0" strokeWidth="13" opacity=".25" />
        <circle r="92" fill="url(#poster-planet)" stroke="none" />
        <path d="M-165 0A165 34 0 0 0 165 0" strokeWidth="13" opacity=".4" />
        <path d="M-186 0A186 45 0 0 0 186 0" strokeWidth="3" opacity=".3" />
      </g>
      <Rock at="330 62" size={2.6} turn={10} />
      <Rock at="655 178" size={1.5} turn={-20} />
      <Rock at="385 338" size={1.3} turn={30} />
      <g transform="translate(562 88) rotate(24) scale(.72)">
        <ShipPlan ship={1} look="interceptor" turretDeg={124} burning />
      </g>
      <path
        d="M520 122 440 190"
        stroke={liveryOf(1).colour}
        strokeWidth="2.5"
        strokeLinecap="round"
        strokeDasharray="14 20"
      />
      <g strokeLinecap="round">
        <path d="M330 205 546 94" stroke={liveryOf(0).colour} strokeWidth="8" opacity=".35" />
        <path d="M330 205 546 94" stroke="#ffe3d6" strokeWidth="2" />
      </g>
      <circle cx="546" cy="94" r="28" fill="url(#poster-flash)" />
      <g transform="translate(285 228) rotate(-8) scale(1.85)">
        <ShipPlan ship={0} turretDeg={-19} burning />
      </g>
    </svg>
  );
}
