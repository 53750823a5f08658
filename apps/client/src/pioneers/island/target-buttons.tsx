import { type KeyboardEvent, memo, type ReactNode, useState } from "react";
import { ARROWS, leapFrom, leapOf } from "../../table/board-keys.ts";
import type { Gazetteer } from "./gazetteer.ts";
import { keyOf, placeOf, type Target, targetToward } from "./targets.ts";

interface Props {
  gazetteer: Gazetteer;
  targets: readonly Target[];
  /** Whether a place must be chosen before anything else. */
  asked: boolean;
}

/** Invisible buttons over the places that glow, each with its index as its value. They are one stop for Tab. */
export const TargetButtons = memo(function TargetButtons({ gazetteer, targets, asked }: Props): ReactNode {
  const { geometry } = gazetteer;
  const [visited, setVisited] = useState<string>();
  const stop = Math.max(
    0,
    targets.findIndex((target) => keyOf(target) === visited),
  );

  function step(event: KeyboardEvent<HTMLElement>): void {
    const [arrow, leap] = [ARROWS[event.key], leapOf(event)];
    if (!arrow && !leap) return;
    event.preventDefault();
    const next = arrow
      ? targetToward(geometry, targets, stop, arrow)
      : leap && leapFrom(stop, [...targets.keys()], leap);
    event.currentTarget.querySelector<HTMLElement>(`[value="${next}"]`)?.focus();
  }

  if (targets.length === 0) return null;
  return (
    // As a toolbar, a screen reader leaves the arrow keys to it.
    <div
      role="toolbar"
      aria-label={`Places to choose from: ${targets.length}`}
      aria-description="The arrow keys move, N goes to the next place, and Enter chooses."
      data-home={asked ? "ask" : undefined}
      onKeyDown={step}
    >
      {targets.map((target, index) => {
        const { x, y } = placeOf(geometry, target);
        return (
          <button
            key={keyOf(target)}
            value={index}
            tabIndex={index === stop ? 0 : -1}
            aria-label={gazetteer.target(target)}
            style={{ left: x, top: y }}
            onFocus={() => setVisited(keyOf(target))}
            {...{ [`data-${target.kind}`]: target.id }}
          />
        );
      })}
    </div>
  );
});
