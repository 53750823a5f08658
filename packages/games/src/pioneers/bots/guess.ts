import type { Random } from "../../random.ts";
import { at } from "../geometry.ts";
import { anyCardOf, copyOfHand, type Hand, handOf, RESOURCES, sizeOf } from "../hand.ts";
import { newGame } from "../set-up.ts";
import type { PioneersState } from "../state.ts";
import { heldByOthers } from "./answers.ts";
import { incomeOf, type Outlook } from "./outlook.ts";

/** In cards a roll: anyone may have traded for, or stolen, what they do not collect. */
const STRAY_INCOME = 0.05;

function weighted(weights: readonly number[], random: Random): number {
  let place = random() * weights.reduce((sum, weight) => sum + weight, 0);
  return weights.findIndex((weight) => (place -= weight) < 0);
}

/** The bank shows what the others hold between them. Each card goes, by lot, to those likeliest to have collected it. */
function guessHands(outlook: Outlook): Hand[] {
  const { shared, own, seat, random } = outlook;
  const hands = shared.players.map((_, other) => (other === seat ? copyOfHand(own.hand) : handOf()));
  const incomes = shared.players.map((_, other) => incomeOf(outlook, other));
  const unseen = handOf();
  for (const resource of RESOURCES) unseen[resource] = heldByOthers(outlook, resource);
  while (sizeOf(unseen) > 0) {
    const resource = anyCardOf(unseen, random);
    const claims = shared.players.map(({ resources }, other) => {
      const income = at(incomes, other);
      const share = (income[resource] + STRAY_INCOME) / (sizeOf(income) + RESOURCES.length * STRAY_INCOME);
      return (resources - sizeOf(at(hands, other))) * share;
    });
    unseen[resource]--;
    at(hands, weighted(claims, random))[resource]++;
  }
  return hands;
}

/** By card: what is neither this seat's nor a knight on the table. A view does not say what else has been played. */
function unseenCards({ edition, shared, own }: Outlook): number[] {
  const knights = shared.players.reduce((sum, player) => sum + player.knights, 0);
  const held = [...own.cards, ...own.newCards];
  const unseen = edition.cards.map(({ count }, card) => count - held.filter((each) => each === card).length);
  const hidden = shared.players.reduce((sum, { cards }) => sum + cards, shared.deckSize - held.length);
  const played = unseen.reduce((sum, count) => sum + count, 0) - hidden;
  const knight = edition.cards.findIndex(({ id }) => id === "knight");
  if (knight >= 0) unseen[knight] = Math.max(0, at(unseen, knight) - Math.min(knights, played));
  return unseen;
}

/** A whole state that would give this seat its view, with the secrets drawn by lot. */
export function guessState(outlook: Outlook): PioneersState {
  const { edition, shared, own, seat, random } = outlook;
  const { tiles, harbours, robber, turn, longestRoad, largestArmy, roll } = shared;
  const hands = guessHands(outlook);
  const unseen = unseenCards(outlook);
  function deal(count: number): number[] {
    const cards: number[] = [];
    for (
      let card = weighted(unseen, random);
      cards.length < count && card >= 0;
      card = weighted(unseen, random)
    ) {
      unseen[card] = at(unseen, card) - 1;
      cards.push(card);
    }
    return cards;
  }

  const state = newGame(edition, { tiles: tiles.slice(), harbours, robber }, random);
  shared.players.forEach(({ cards: count, knights, roadLength, stock, resigned }, other) => {
    const cards = other === seat ? own.cards.slice() : deal(count);
    const player = Object.assign(at(state.players, other), { cards, knights, roadLength, resigned });
    player.hand = at(hands, other);
    player.stock = stock.slice();
    player.newCards = other === seat ? own.newCards.slice() : [];
    // A card that is never played is taken for a point.
    player.hiddenPoints =
      other === seat ? own.hiddenPoints : cards.filter((card) => !at(edition.cards, card).playable).length;
  });
  const deck = deal(shared.deckSize);
  state.deck = edition.cards.map((_, card) => deck.filter((each) => each === card).length);
  state.spots = shared.spots.slice();
  state.bank = copyOfHand(shared.bank);
  state.cardPlayed = own.legal.plays.length === 0;
  // A waiting script cannot be guessed, so a knight's questions are taken for a seven's.
  const asked = own.legal.prompt?.kind;
  state.step = asked ? { kind: asked === "victim" ? "steal" : "robber" } : shared.step;
  return Object.assign(state, { turn, longestRoad, largestArmy, roll });
}
