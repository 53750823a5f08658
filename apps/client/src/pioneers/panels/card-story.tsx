import "./parts.css";
import type { Card } from "@wardroom/games/pioneers";
import type { ReactNode } from "react";
import { CardArt } from "../art/index.ts";

export function CardFace({ card }: { card: Card }): ReactNode {
  return (
    <span className="pioneers-card-face">
      <CardArt look={card.look} />
    </span>
  );
}

/** A development card, with all that it says. */
export function CardStory({ card }: { card: Card }): ReactNode {
  return (
    <div className="pioneers-story">
      <CardFace card={card} />
      <h3>{card.name}</h3>
      <p>{card.description}</p>
    </div>
  );
}
