import { type Card, isJack, labelOf } from "./cards.ts";
import { GRID, SQUARES, squaresOf } from "./grid.ts";
import { type RuleSet, sideOfSeat } from "./options.ts";
import { isLocked, isSharedCorner } from "./sequences.ts";
import type { Position, SequenceAction, SequenceOwn, SequenceState } from "./state.ts";

export function removesChip(card: Card, rules: RuleSet): boolean {
  return rules === "standard" && (card === "JS" || card === "JH");
}

export function isDead({ chips }: Position, card: Card): boolean {
  return !isJack(card) && squaresOf(card).every((square) => chips[square] !== null);
}

/** Why `side` cannot play `card` on `square`, if it cannot. */
export function obstacleTo(position: Position, side: number, card: Card, square: number): string | undefined {
  const chip = position.chips[square];
  if (isSharedCorner(position, square)) return "A corner counts for every side, and cannot be played on.";
  if (removesChip(card, position.rules)) {
    if (chip === null) return "That jack removes a chip, and there is none on that square.";
    if (chip === side) return "You cannot remove a chip of your own side.";
    return isLocked(position, square) ? "That chip is locked in a sequence." : undefined;
  }
  if (!isJack(card) && GRID[square] !== card) return `That square is not the ${labelOf(card)}.`;
  return chip === null ? undefined : "That square is taken.";
}

function targetsOf(position: Position, side: number, card: Card): number[] {
  const candidates = isJack(card) ? SQUARES : squaresOf(card);
  return candidates.filter((square) => obstacleTo(position, side, card, square) === undefined);
}

export function handOf(state: SequenceState, seat: number): Card[] {
  return state.hands[seat] ?? [];
}

export function ownOf(state: SequenceState, seat: number): SequenceOwn {
  const hand = [...handOf(state, seat)];
  if (state.ending || state.turn !== seat) return { hand, plays: [], swaps: [], mustDiscard: false };
  const cards = hand.filter((card, index) => hand.indexOf(card) === index);
  const plays = cards
    .map((card) => ({ card, squares: targetsOf(state, sideOfSeat(seat, state), card) }))
    .filter(({ squares }) => squares.length > 0);
  const maySwap = state.rules === "standard" && !state.swapped;
  const swaps = maySwap ? cards.filter((card) => isDead(state, card)) : [];
  return { hand, plays, swaps, mustDiscard: plays.length === 0 };
}

/** Every legal move, once each. */
export function actionsOf({ hand, plays, swaps, mustDiscard }: SequenceOwn): SequenceAction[] {
  const actions: SequenceAction[] = [];
  for (const { card, squares } of plays)
    for (const square of squares) actions.push({ type: "play", card, square });
  for (const card of swaps) actions.push({ type: "swap", card });
  if (mustDiscard) for (const card of new Set(hand)) actions.push({ type: "discard", card });
  return actions;
}

/** Why `seat` cannot take `action` in a game that is still going, if it cannot. */
export function objectionTo(state: SequenceState, seat: number, action: SequenceAction): string | undefined {
  const { card } = action;
  if (state.turn !== seat) return "It is not your turn.";
  if (!handOf(state, seat).includes(card)) return `You do not hold the ${labelOf(card)}.`;
  switch (action.type) {
    case "play":
      return obstacleTo(state, sideOfSeat(seat, state), card, action.square);
    case "swap":
      if (state.rules === "quick") return "The quick rules have no swapping.";
      if (state.swapped) return "You have already swapped a card this turn.";
      if (isJack(card)) return "A jack is never dead.";
      return isDead(state, card)
        ? undefined
        : `The ${labelOf(card)} is not dead: it still has a free square.`;
    case "discard":
      return ownOf(state, seat).mustDiscard
        ? undefined
        : "You may discard only when you have no card to play.";
  }
}

/** An absent player's move spares the jacks. */
export function fallbackOf({ hand, plays }: SequenceOwn): SequenceAction {
  const play = plays.find(({ card }) => !isJack(card)) ?? plays[0];
  if (play) return { type: "play", card: play.card, square: play.squares[0] as number };
  return { type: "discard", card: hand.find((card) => !isJack(card)) ?? (hand[0] as Card) };
}
