import {
  isDead,
  labelOf,
  type SequenceOwn,
  type SequenceShared,
  sideNameOf,
  sideOfSeat,
} from "@wardroom/games/sequence";
import { RefreshCw, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { CardFace } from "./art/card-face.tsx";
import { ChipArt } from "./art/chip.tsx";
import type { Viewer } from "./click.ts";
import { Hand } from "./hand.tsx";
import { cardNameOf } from "./names.ts";
import type { Turn } from "./use-turn.ts";

interface TrayProps {
  shared: SequenceShared;
  viewer: Viewer | undefined;
  turn: Turn;
  onHover: (place: number | undefined) => void;
}

function Colour({ side }: { side: number }): ReactNode {
  return (
    <p className="sequence-colour">
      <svg viewBox="-22 -21 44 44" aria-hidden>
        <ChipArt side={side} />
      </svg>
      <span>You are {sideNameOf(side)}</span>
    </p>
  );
}

function Piles({ shared: { deckSize, last } }: { shared: SequenceShared }): ReactNode {
  return (
    <div className="sequence-piles">
      <figure>
        <CardFace />
        <figcaption>{deckSize} left</figcaption>
      </figure>
      {last && (
        <figure aria-label={`Last card: ${cardNameOf(last.card)}`}>
          <CardFace card={last.card} />
          <figcaption>Last card</figcaption>
        </figure>
      )}
    </div>
  );
}

/** Each button names the chosen card where it can, and otherwise the one that is least missed. */
function Exchanges({
  shared,
  own,
  turn,
}: {
  shared: SequenceShared;
  own: SequenceOwn;
  turn: Turn;
}): ReactNode {
  const { chosen, send } = turn;
  const swap = own.swaps.find((card) => card === chosen) ?? own.swaps[0];
  const spare = chosen ?? own.hand.find((card) => isDead(shared, card)) ?? own.hand[0];
  const discard = own.mustDiscard ? spare : undefined;
  if (!swap && !discard) return null;
  return (
    <div className="sequence-exchanges" data-home={discard && "ask"}>
      {swap && (
        <button type="button" className="primary" onClick={() => send({ type: "swap", card: swap })}>
          <RefreshCw /> Swap {discard ? "" : "dead "}
          {labelOf(swap)}
        </button>
      )}
      {discard && (
        <button
          type="button"
          className={swap ? undefined : "primary"}
          onClick={() => send({ type: "discard", card: discard })}
        >
          <Trash2 /> Discard {labelOf(discard)}
        </button>
      )}
    </div>
  );
}

/** The viewer's colour and cards, with the deck. It keeps its size with no viewer, so that the board stays put. */
export function Tray({ shared, viewer, turn, onHover }: TrayProps): ReactNode {
  const { notice } = turn;
  const hidden = shared.turn === null ? 0 : (shared.handSizes[shared.turn] ?? 0);
  return (
    <div className="sequence-tray" data-live={turn.live ? "" : undefined}>
      {viewer ? (
        <Colour side={sideOfSeat(viewer.seat, shared)} />
      ) : (
        <p className="sequence-colour quiet">Hands are hidden</p>
      )}
      <div className="sequence-cards">
        {viewer ? (
          <Hand key={viewer.seat} shared={shared} hand={viewer.own.hand} turn={turn} onHover={onHover} />
        ) : (
          <div className="sequence-hand">
            {Array.from({ length: hidden }, (_, place) => (
              <CardFace key={place} />
            ))}
          </div>
        )}
        {notice && notice.square === undefined && (
          <div className="sequence-bubble">
            <p role="alert">{notice.text}</p>
          </div>
        )}
      </div>
      {viewer && turn.live && <Exchanges shared={shared} own={viewer.own} turn={turn} />}
      <Piles shared={shared} />
    </div>
  );
}
