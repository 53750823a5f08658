import { columnOf, GRID_SIZE, rowOf } from "@wardroom/games/sequence";
import type { CSSProperties, ReactNode } from "react";

/** Words beside a square, on whichever side keeps them within the board. */
export function Bubble({ square, children }: { square: number; children: ReactNode }): ReactNode {
  const place = {
    "--row": rowOf(square),
    "--across": (columnOf(square) + 0.5) / GRID_SIZE,
  } as CSSProperties;
  return (
    <div className="sequence-pointer" data-below={rowOf(square) < 3 ? "" : undefined} style={place}>
      <div className="sequence-bubble">{children}</div>
    </div>
  );
}
