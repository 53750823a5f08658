import {
  isJack,
  isLocked,
  placeOf,
  type SequenceShared,
  sideNameOf,
  SQUARES,
} from "@wardroom/games/sequence";
import type { ReactNode } from "react";
import { targetsOf, type Viewer } from "./click.ts";
import { cardNameOf } from "./names.ts";

/** The board in a few sentences, for a screen reader. */
export function Position({
  shared,
  viewer,
}: {
  shared: SequenceShared;
  viewer: Viewer | undefined;
}): ReactNode {
  const sides = [...new Set(shared.chips)].filter((side) => side !== null).sort();
  const chipsOf = (side: number): string[] =>
    SQUARES.filter((square) => shared.chips[square] === side).map(
      (square) => placeOf(square) + (isLocked(shared, square) ? " (in a sequence)" : ""),
    );
  return (
    <section className="spoken" aria-label="The position">
      <h2>The position</h2>
      {sides.length === 0 && <p>The board has no chips.</p>}
      {sides.map((side) => (
        <p key={side}>
          {sideNameOf(side)} has {chipsOf(side).join("; ")}.
        </p>
      ))}
      {viewer &&
        [...new Set(viewer.own.hand)]
          .filter((card) => !isJack(card))
          .map((card) => (
            <p key={card}>
              Your {cardNameOf(card)} fits{" "}
              {targetsOf(shared, viewer.seat, card).map(placeOf).join("; ") || "nowhere"}.
            </p>
          ))}
    </section>
  );
}
