import { mention } from "../mention.ts";
import { at } from "./geometry.ts";
import { covers } from "./hand.ts";
import { announce, type Game, type Obstacle, pay, type Play, playerAt } from "./play.ts";
import { deckSize } from "./purchases.ts";
import { runScript } from "./scripts/runner.ts";
import { occur } from "./turn.ts";
import { handInWords } from "./wording.ts";

function draw(play: Play): number {
  const { deck } = play.state;
  let card = 0;
  for (let place = play.random() * deckSize(play); place >= at(deck, card); card++) place -= at(deck, card);
  deck[card] = at(deck, card) - 1;
  return card;
}

export function buyCard(play: Play, seat: number): Obstacle {
  const { cardCost, cards, names } = play.edition;
  const player = playerAt(play, seat);
  if (deckSize(play) === 0) return "There are no development cards left.";
  if (!covers(player.hand, cardCost))
    return `You need ${handInWords(cardCost, names)} for a development card.`;

  pay(play, seat, "bank", cardCost);
  const card = draw(play);
  player.newCards.push(card);
  play.state.idleTurns = 0;
  play.transfers.push({ from: "bank", to: seat, what: "development", count: 1 });
  announce(play, `${mention(seat)} buys a development card.`);
  play.events.push({ seenBy: [seat], text: `It is ${at(cards, card).name}.` });
  occur(play, seat, { kind: "draw", card });
}

export function playableCards(game: Game, seat: number): number[] {
  const { cardPlayed, setAside } = game.state;
  if (cardPlayed) return [];
  return playerAt(game, seat).cards.filter(
    (card, index, all) =>
      at(game.edition.cards, card).playable && !setAside.includes(card) && all.indexOf(card) === index,
  );
}

export function playCard(play: Play, seat: number, card: number, orSetAside: boolean): Obstacle {
  const { cards, newCards } = playerAt(play, seat);
  const { cardPlayed, setAside } = play.state;
  if (!cards.includes(card) && !newCards.includes(card)) return "You do not have that card.";
  const { name, playable } = at(play.edition.cards, card);
  if (!playable) return `${name} is never played. It counts from your hand.`;
  if (!cards.includes(card)) return "A card cannot be played in the turn that it was bought.";
  if (cardPlayed) return "You have already played a card in this turn.";
  if (setAside.includes(card)) return `${name} cannot be tried again in this turn.`;
  return runScript(play, seat, { kind: "play", card }, !orSetAside);
}
