import { covers } from "./hand.ts";
import { spotsFor } from "./placement.ts";
import { type Game, playerAt } from "./play.ts";
import type { Legal } from "./view.ts";

export function deckSize({ state }: Game): number {
  return state.deck.reduce((sum, count) => sum + count, 0);
}

export function canBuyCard(game: Game, seat: number): boolean {
  return covers(playerAt(game, seat).hand, game.edition.cardCost) && deckSize(game) > 0;
}

export function affordableBuilds(game: Game, seat: number): Legal["builds"] {
  const { hand } = playerAt(game, seat);
  const builds: Legal["builds"] = [];
  game.edition.pieces.forEach(({ cost }, piece) => {
    if (!covers(hand, cost)) return;
    const spots = spotsFor(game, seat, piece);
    if (spots.length > 0) builds.push({ piece, spots });
  });
  return builds;
}
