import { ratesOf } from "./bank.ts";
import { copyOfHand, sizeOf } from "./hand.ts";
import { legalOf } from "./legal.ts";
import { type Game, playerAt } from "./play.ts";
import { resultOf, shownPoints } from "./points.ts";
import { deckSize } from "./purchases.ts";
import type { PioneersOwn, PioneersShared } from "./view.ts";

/** What changes in place is copied. */
export function sharedOf(game: Game): PioneersShared {
  const { state } = game;
  const { script, ending } = state;
  return {
    tiles: state.tiles.slice(),
    harbours: state.harbours,
    spots: state.spots.slice(),
    robber: state.robber,
    players: state.players.map((player, seat) => ({
      points: shownPoints(game, seat),
      resources: sizeOf(player.hand),
      cards: player.cards.length + player.newCards.length,
      knights: player.knights,
      roadLength: player.roadLength,
      stock: player.stock.slice(),
      resigned: player.resigned || state.resigning.includes(seat),
    })),
    bank: copyOfHand(state.bank),
    deckSize: deckSize(game),
    turn: state.turn,
    step: state.step,
    script: script && {
      seat: script.seat,
      card: script.occasion.kind === "play" ? script.occasion.card : null,
    },
    offer: state.offer,
    longestRoad: state.longestRoad,
    largestArmy: state.largestArmy,
    roll: state.roll,
    latest: state.latest,
    ending: ending && {
      ...ending,
      results: state.players.map((_, seat) => resultOf(game, seat)),
      rolls: state.rolls,
    },
  };
}

export function ownOf(game: Game, seat: number): PioneersOwn {
  const { hand, cards, newCards, hiddenPoints, autoPass } = playerAt(game, seat);
  return {
    hand: copyOfHand(hand),
    cards: cards.slice(),
    newCards: newCards.slice(),
    hiddenPoints,
    rates: ratesOf(game, seat),
    offersMade: seat === game.state.turn ? game.state.offersMade : 0,
    autoPass,
    legal: legalOf(game, seat),
  };
}
