import "./own-cards.css";
import { at, type PioneersOwn, RESOURCES, type Resource } from "@wardroom/games/pioneers";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../../shell/icon-button.tsx";
import { useRoving } from "../../table/use-roving.ts";
import { ResourceCard } from "../art/index.ts";
import { NO_TERMS, withCard } from "../trade/terms.ts";
import type { Turn } from "../use-turn.ts";
import { CardFace, CardStory } from "./card-story.tsx";
import { whyNotPlayed } from "./hindrance.ts";

function CardReader({ turn, card, onClose }: { turn: Turn; card: number; onClose: () => void }): ReactNode {
  const { name, description } = at(turn.box.cards, card);
  function play(): void {
    turn.send({ type: "play", card });
    onClose();
  }
  return (
    <section className="pioneers-reader" aria-label={name} aria-description={description} data-home="ask">
      <CardStory card={at(turn.box.cards, card)} />
      <div className="row">
        {turn.legal.plays.includes(card) ? (
          <button className="primary" onClick={play}>
            Play
          </button>
        ) : (
          <p className="quiet">{whyNotPlayed(turn, card)}</p>
        )}
        <IconButton
          label="Put it back"
          aria-description={turn.legal.plays.includes(card) ? undefined : whyNotPlayed(turn, card)}
          onClick={onClose}
        >
          <X />
        </IconButton>
      </div>
    </section>
  );
}

/** The viewer's hand and development cards. */
export function OwnCards({ turn, own }: { turn: Turn; own: PioneersOwn }): ReactNode {
  const { box, legal, intent } = turn;
  const resources = useRoving<HTMLElement>();
  const developments = useRoving<HTMLElement>(".playable");
  const [reading, setReading] = useState<number>();
  const { hand, cards, newCards } = own;
  const all = [...cards, ...newCards];
  const kinds = [...new Set(all)].sort((a, b) => a - b);
  if (reading !== undefined && !kinds.includes(reading)) setReading(undefined);

  function putUp(resource: Resource): void {
    if (hand[resource] === 0 || !legal.exchange)
      return turn.say(`You have ${hand[resource]} ${box.names[resource]}.`);
    const terms = intent?.kind === "trade" ? intent.terms : NO_TERMS;
    if (terms.give[resource] < hand[resource])
      turn.intend({ kind: "trade", terms: withCard(terms, "give", resource, 1) });
  }

  return (
    <div className="pioneers-own" onKeyDown={({ key }) => key === "Escape" && setReading(undefined)}>
      <section ref={resources} className="resources" aria-label="Your hand">
        {RESOURCES.map((resource) => (
          <button
            key={resource}
            className="pioneers-pile"
            aria-label={`${hand[resource]} ${box.names[resource]}`}
            data-pile={resource}
            data-count={hand[resource]}
            onClick={() => putUp(resource)}
          >
            <ResourceCard resource={resource} />
            <b>{hand[resource]}</b> <span className="caption clipped">{box.names[resource]}</span>
          </button>
        ))}
      </section>
      <section
        ref={developments}
        className="developments"
        aria-label="Your development cards"
        data-pile="development"
      >
        {kinds.map((card) => {
          const { name } = at(box.cards, card);
          const count = all.filter((each) => each === card).length;
          const fresh = newCards.filter((each) => each === card).length;
          return (
            <button
              key={card}
              className={legal.plays.includes(card) ? "pioneers-pile playable" : "pioneers-pile"}
              aria-description={legal.plays.includes(card) ? "Playable" : undefined}
              aria-expanded={card === reading}
              title={name}
              onClick={() => setReading(card === reading ? undefined : card)}
            >
              <CardFace card={at(box.cards, card)} />
              {count > 1 && <b aria-hidden>{count}</b>}
              {fresh > 0 && <mark aria-hidden>{count > fresh && fresh} new</mark>}
              <span className="caption clipped" aria-hidden>
                {name}
              </span>
              <span className="spoken">{`${name}${count > 1 ? `, ${count} cards` : ""}${fresh > 0 ? `, ${fresh} new` : ""}`}</span>
            </button>
          );
        })}
        {kinds.length === 0 && box.cards.length > 0 && <p className="quiet">No development cards</p>}
      </section>
      {reading !== undefined && (
        <CardReader turn={turn} card={reading} onClose={() => setReading(undefined)} />
      )}
    </div>
  );
}
