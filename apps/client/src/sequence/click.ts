import {
  type Card,
  GRID,
  isJack,
  isSharedCorner,
  labelOf,
  obstacleTo,
  type SequenceOwn,
  type SequenceShared,
  sideOfSeat,
  SQUARES,
} from "@wardroom/games/sequence";

export interface Viewer {
  seat: number;
  own: SequenceOwn;
}

/** What a click on a square comes to. An `offer` is of a jack that the player did not choose. */
export type Click =
  | { kind: "play"; card: Card }
  | { kind: "offer"; card: Card; question: string }
  | { kind: "refuse"; reason: string };

/** Where a card can go, whoever's turn it is. */
export function targetsOf(shared: SequenceShared, seat: number, card: Card): number[] {
  return SQUARES.filter((square) => obstacleTo(shared, sideOfSeat(seat, shared), card, square) === undefined);
}

/** A chosen jack is spent as chosen. Otherwise the matching card goes before a jack. */
export function clickOn(square: number, shared: SequenceShared, { seat, own }: Viewer, chosen?: Card): Click {
  const cards = own.plays.filter(({ squares }) => squares.includes(square)).map(({ card }) => card);
  const printed = GRID[square];
  const free = shared.chips[square] === null;
  const refuse = (card: Card): Click => ({
    kind: "refuse",
    reason: obstacleTo(shared, sideOfSeat(seat, shared), card, square) ?? "It is not your turn.",
  });

  if (chosen && isJack(chosen))
    return cards.includes(chosen) ? { kind: "play", card: chosen } : refuse(chosen);
  if (printed && cards.includes(printed)) return { kind: "play", card: printed };

  const lack = printed ? `You do not hold the ${labelOf(printed)}.` : "Only a jack can take a corner.";
  const [jack] = cards;
  if (jack) {
    const question = free
      ? `${lack} Spend your ${labelOf(jack)}?`
      : `Remove this chip with your ${labelOf(jack)}?`;
    return { kind: "offer", card: jack, question };
  }
  if (isSharedCorner(shared, square))
    return { kind: "refuse", reason: "A corner already counts for every side." };
  if (!free) return { kind: "refuse", reason: "That square is taken." };
  return printed && own.hand.includes(printed) ? refuse(printed) : { kind: "refuse", reason: lack };
}
