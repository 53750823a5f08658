import type { ReactNode } from "react";
import type { Side } from "./board-game.ts";

export function SideEmblem({ side: { name, emblem, colour } }: { side: Side }): ReactNode {
  return (
    <svg className="side-emblem" viewBox="0 0 16 16" role="img" aria-label={name}>
      <path d={emblem} fill={colour} />
    </svg>
  );
}
