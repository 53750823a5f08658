export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"] as const;
export const SUITS = ["S", "H", "D", "C"] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
/** Such as "5H". T is ten. */
export type Card = `${Rank}${Suit}`;

export const PACK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

const SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };

export function rankOf(card: Card): Rank {
  return card[0] as Rank;
}

export function suitOf(card: Card): Suit {
  return card[1] as Suit;
}

export function isJack(card: Card): boolean {
  return rankOf(card) === "J";
}

/** The rank as it is printed in a card's corner. */
export function indexOf(card: Card): string {
  return rankOf(card) === "T" ? "10" : rankOf(card);
}

/** Such as "10♥", for a sentence. */
export function labelOf(card: Card): string {
  return indexOf(card) + SIGNS[suitOf(card)];
}
