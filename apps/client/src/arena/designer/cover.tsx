import type { Catalogue, Weapon } from "@wardroom/physics";
import type { ReactNode } from "react";
import { ArenaChart } from "../hangar/arena-chart.tsx";
import { ShipPlan } from "../ship-plan.tsx";

/** From the muzzle, rightwards. */
const SHOTS: Record<Weapon["kind"], ReactNode> = {
  bolt: <path d="M8 0H72" stroke="#ffd27a" strokeWidth="3" strokeDasharray="11 9" />,
  beam: <path d="M0 0H90" stroke="#ff6a5c" strokeWidth="3" />,
  pulse: <circle cx="36" r="8" fill="#b9a2ff" stroke="#b9a2ff" strokeOpacity=".3" strokeWidth="14" />,
  missile: <path d="M24-8 32-3H50L58 0 50 3H32L24 8 26 0z" fill="#dde1e8" />,
};

function WeaponCover({ weapon }: { weapon: Weapon }): ReactNode {
  return (
    <svg viewBox="-70 -70 140 140">
      <g transform="rotate(-40) translate(-34 0)">
        <circle r="27" fill="#2c323e" stroke="#d2a552" strokeWidth="5" />
        <path d="M0 0H50" stroke="#8d97a8" strokeWidth="7" />
        <path d="M0 0H32M44 0H52" stroke="#545d6d" strokeWidth="13" />
        <path d="M-18-10-10-16H10L17-8V8L10 16H-10L-18 10z" fill="#dde1e8" />
        <circle cx="-3" r="6" fill="#ff7a5c" />
        <g transform="translate(52 0)">{SHOTS[weapon.kind]}</g>
      </g>
    </svg>
  );
}

export function Cover({ box: { ships, weapons, arenas } }: { box: Catalogue }): ReactNode {
  const [[ship], [weapon], [arena]] = [ships, weapons, arenas];
  if (arena) return <ArenaChart arena={arena} />;
  if (weapon && !ship) return <WeaponCover weapon={weapon} />;
  return (
    <svg viewBox="-70 -70 140 140">
      <g transform="rotate(-40) translate(6 0)">
        <ShipPlan ship={0} look={ship?.look} burning />
      </g>
    </svg>
  );
}
