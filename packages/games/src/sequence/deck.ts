import { mention } from "../mention.ts";
import type { Random } from "../random.ts";
import type { GameEvent } from "../rules.ts";
import { type Card, labelOf, PACK } from "./cards.ts";
import { handOf } from "./moves.ts";
import { handSizeFor, type RuleSet } from "./options.ts";
import type { SequenceState } from "./state.ts";

export function newDeck(rules: RuleSet): Card[] {
  return rules === "quick" ? [...PACK] : [...PACK, ...PACK];
}

function takeFrom(deck: Card[], random: Random): Card {
  return deck.splice(Math.floor(random() * deck.length), 1)[0] as Card;
}

export function deal({ hands, deck }: SequenceState, random: Random): void {
  for (const hand of hands) while (hand.length < handSizeFor(hands.length)) hand.push(takeFrom(deck, random));
}

/** The caller knows that `seat` holds the card. */
export function spend(state: SequenceState, seat: number, card: Card): void {
  const hand = handOf(state, seat);
  state.discards.push(...hand.splice(hand.indexOf(card), 1));
}

export function draw(state: SequenceState, seat: number, random: Random): GameEvent[] {
  const events: GameEvent[] = [];
  if (state.deck.length === 0) {
    state.deck = state.discards.splice(0);
    events.push({ seenBy: "everyone", text: "The discards are shuffled into a new deck." });
  }
  const card = takeFrom(state.deck, random);
  handOf(state, seat).push(card);
  events.push({ seenBy: [seat], text: `${mention(seat)} draws the ${labelOf(card)}.` });
  return events;
}
