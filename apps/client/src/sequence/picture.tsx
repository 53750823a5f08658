import type { Card } from "@wardroom/games/sequence";
import type { ReactNode } from "react";
import { CardArt } from "./art/card-face.tsx";
import { ChipArt } from "./art/chip.tsx";

const FAN: Card[] = ["TS", "QD", "JC", "KH", "AS"];

export function Picture(): ReactNode {
  return (
    <svg className="sequence-picture" viewBox="0 0 400 200" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <radialGradient id="sequence-felt" r="0.75">
        <stop stopColor="#1f7355" />
        <stop offset="1" stopColor="#0a3327" />
      </radialGradient>
      <rect width="400" height="200" fill="url(#sequence-felt)" />
      {FAN.map((card, place) => (
        <g key={card} transform={`rotate(${(place - 2) * 9} 200 440) translate(160 16) scale(0.8)`}>
          <rect x="-3" y="2" width="104" height="142" rx="11" opacity="0.3" />
          <CardArt card={card} />
        </g>
      ))}
      <path d="M104 166h192" stroke="#f3d08a" strokeWidth="9" />
      {FAN.map((card, place) => (
        <g key={card} transform={`translate(${104 + place * 48} 166)`}>
          <ChipArt side={0} />
        </g>
      ))}
      <g transform="translate(360 138) rotate(18)">
        <ChipArt side={1} />
      </g>
      <g transform="translate(38 146) rotate(-12)">
        <ChipArt side={2} />
      </g>
    </svg>
  );
}
