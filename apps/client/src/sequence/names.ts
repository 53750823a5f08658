import { type Card, GRID, indexOf, placeOf, type Rank, rankOf, suitOf } from "@wardroom/games/sequence";

const RANK_NAMES: Partial<Record<Rank, string>> = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };
const SUIT_NAMES = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

/** Such as "5 of hearts", for a screen reader. */
export function cardNameOf(card: Card): string {
  return `${RANK_NAMES[rankOf(card)] ?? indexOf(card)} of ${SUIT_NAMES[suitOf(card)]}`;
}

export function squareNameOf(square: number): string {
  const card = GRID[square];
  return `${card ? cardNameOf(card) : "Corner"}, ${placeOf(square)}`;
}
