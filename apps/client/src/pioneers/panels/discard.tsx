import { counted } from "@wardroom/games";
import { type Hand, handOf, sizeOf } from "@wardroom/games/pioneers";
import { type ReactNode, useState } from "react";
import type { Turn } from "../use-turn.ts";
import { Picker } from "./picker.tsx";

export function Discard({ turn: { box, legal, send }, hand }: { turn: Turn; hand: Hand }): ReactNode {
  const [cards, setCards] = useState(() => handOf());
  const short = legal.discard - sizeOf(cards);
  return (
    <section className="pioneers-sheet" aria-label="Discard" data-home="ask">
      <Picker
        title="You lose"
        verb="Discard"
        names={box.names}
        picked={cards}
        owed={legal.discard}
        mayAdd={(resource) => short > 0 && cards[resource] < hand[resource]}
        noteOn={(resource) => <b>{hand[resource] - cards[resource]}</b>}
        describe={(resource) => `${hand[resource] - cards[resource]} left`}
        onChange={(resource, by) => setCards({ ...cards, [resource]: cards[resource] + by })}
      />
      <button className="primary" disabled={short !== 0} onClick={() => send({ type: "discard", cards })}>
        {short > 0 ? `Choose ${short} more` : `Discard ${counted(sizeOf(cards), "card")}`}
      </button>
    </section>
  );
}
