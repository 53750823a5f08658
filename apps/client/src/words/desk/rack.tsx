import { counted } from "@wardroom/games";
import { type Kit, valueOf } from "@wardroom/games/words";
import type { CSSProperties, KeyboardEvent, PointerEvent, ReactNode, RefObject } from "react";
import { useRoving } from "../../table/use-roving.ts";
import { type Held, moved } from "./hand.ts";
import { TileFace, tileName } from "./tile-face.tsx";
import type { Draft } from "./use-draft.ts";
import { type Drag, dropClick } from "./use-drag.ts";

interface Props {
  ref: RefObject<HTMLDivElement | null>;
  kit: Kit;
  draft: Draft;
  drag: Drag | undefined;
  pickUp: (held: Held, event: PointerEvent) => void;
}

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function Rack({ ref, kit, draft, drag, pickUp }: Props): ReactNode {
  const { hand, pointing } = draft;
  useRoving(undefined, ref);
  const order = drag?.target.kind === "rack" ? moved(hand, drag.held.id, drag.target.place) : hand;

  function shift(held: Held, { key, shiftKey }: KeyboardEvent): void {
    const step = STEPS[key];
    if (step && shiftKey) draft.putOnRack(held, hand.indexOf(held) + step);
  }

  return (
    <div className="words-rack" style={{ "--places": Math.max(kit.rackSize, hand.length) } as CSSProperties}>
      <div ref={ref} role="group" aria-label="Your rack" onTouchEnd={dropClick}>
        {/* The elements keep their order and slide to their places, so that a captured pointer is never lost. */}
        {hand
          .toSorted((a, b) => a.id - b.id)
          .map((held) => (
            <button
              key={held.id}
              aria-label={tileName(held.tile)}
              aria-description={counted(valueOf(kit, held.tile), "point")}
              aria-pressed={pointing.kind === "tile" && pointing.id === held.id}
              data-tile={held.tile}
              data-place={order.findIndex(({ id }) => id === held.id)}
              hidden={held.laid !== undefined}
              className={drag?.held.id === held.id ? "carried" : undefined}
              style={{ translate: `${100 * order.findIndex(({ id }) => id === held.id)}%` }}
              onPointerDown={(event) => pickUp(held, event)}
              // A pointer's tap has been dealt with by now. This is for keys.
              onClick={({ detail }) => detail === 0 && draft.tapTile(held)}
              onKeyDown={(event) => shift(held, event)}
            >
              <TileFace kit={kit} tile={held.tile} />
            </button>
          ))}
      </div>
    </div>
  );
}
