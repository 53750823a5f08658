import { type Card, isDead, isJack, removesChip, type SequenceShared } from "@wardroom/games/sequence";
import type { ReactNode } from "react";
import { useRoving } from "../table/use-roving.ts";
import { CardFace } from "./art/card-face.tsx";
import { cardNameOf } from "./names.ts";
import type { Turn } from "./use-turn.ts";

interface HandProps {
  shared: SequenceShared;
  hand: Card[];
  turn: Turn;
  onHover: (place: number | undefined) => void;
}

function tagOf(shared: SequenceShared, card: Card): string | undefined {
  if (isJack(card)) return removesChip(card, shared.rules) ? "Remove" : "Wild";
  return isDead(shared, card) ? "Dead" : undefined;
}

export function Hand({ shared, hand, turn, onHover }: HandProps): ReactNode {
  const list = useRoving<HTMLDivElement>();
  return (
    <div
      ref={list}
      className="sequence-hand"
      role="group"
      aria-label="Your hand"
      onPointerLeave={() => onHover(undefined)}
    >
      {hand.map((card, place) => {
        const tag = tagOf(shared, card);
        return (
          <button
            key={hand.indexOf(card) === place ? card : `second ${card}`}
            type="button"
            aria-pressed={place === turn.place}
            data-card={card}
            data-tag={tag}
            onClick={() => turn.clickCard(place)}
            onPointerEnter={({ pointerType }) => onHover(pointerType === "mouse" ? place : undefined)}
            onPointerLeave={() => onHover(undefined)}
          >
            <CardFace card={card} />
            <span className="spoken">{cardNameOf(card)}</span>{" "}
            {tag && <span className="sequence-tag">{tag}</span>}
          </button>
        );
      })}
    </div>
  );
}
