import "./emblem.css";
import type { CSSProperties, ReactNode } from "react";
import { liveryOf } from "./liveries.ts";

/** Sets `--livery` for an element and all inside it. */
export function inLivery(ship: number): CSSProperties {
  return { "--livery": liveryOf(ship).colour } as CSSProperties;
}

export function Emblem({ ship }: { ship: number }): ReactNode {
  const { emblem, colour } = liveryOf(ship);
  return (
    <svg className="emblem" viewBox="0 0 16 16" aria-hidden>
      <path d={emblem} fill={colour} />
    </svg>
  );
}
