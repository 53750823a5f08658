import "./preview.css";
import type { ArenaSpec, ShipSpec, Weapon } from "@wardroom/physics";
import type { ReactNode } from "react";

export type Subject =
  | {
      ship: ShipSpec;
      /** The livery, as `#rrggbb`. */
      colour: string;
      /** Whether to draw the turrets' arcs. */
      arcs?: boolean;
      /** Both turrets carry it, and fire it at its own pace. */
      weapon?: Weapon;
    }
  | {
      arena: ArenaSpec;
      /** The obstacle to light up, with its copies, by its place in the arena's list. */
      selected?: number | undefined;
    };

interface Props {
  /** It may be a new object each time: only a change in what it holds is drawn afresh. */
  subject: Subject;
  /** For those who cannot see it. */
  label: string;
  /** A click on an arena, with the obstacle's place in the list, or `undefined` where there is none. */
  onPick?: (obstacle: number | undefined) => void;
}

/** One ship or one arena, with no match. It fills the box that CSS gives `.space-preview`; a drag turns it. */
export function Preview({ label }: Props): ReactNode {
  return <div className="space-preview" role="img" aria-label={label} />;
}
