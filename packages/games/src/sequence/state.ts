import type { Card } from "./cards.ts";
import type { SequenceOptions } from "./options.ts";

export const STATE_VERSION = 1;

export type SequenceAction =
  | { type: "play"; card: Card; square: number }
  | { type: "swap"; card: Card }
  | { type: "discard"; card: Card };

/** Five in a line, finished and locked. */
export interface Locked {
  side: number;
  squares: number[];
}

export type LastMove = { seat: number; card: Card } & (
  { type: "place" | "remove"; square: number } | { type: "discard" }
);

export type Ending =
  { by: "sequence" | "resignation"; side: number } | { by: "moves" | "blockade" | "idleness" };

/** What lies on the board, and the rules that it is judged by. Both the state and the shared view have it. */
export interface Position extends SequenceOptions {
  /** By square: the side whose chip is there. */
  chips: (number | null)[];
  sequences: Locked[];
}

/** `hands`, `deck` and `discards` always hold all the cards between them. */
export interface SequenceState extends Position {
  version: typeof STATE_VERSION;
  hands: Card[][];
  /** In no secret order: a card is picked at random when it is drawn. */
  deck: Card[];
  discards: Card[];
  turn: number;
  /** Whether this turn's one swap is spent. */
  swapped: boolean;
  /** Turns finished. */
  moves: number;
  /** Turns finished since the board last changed. */
  idleMoves: number;
  /** Sides. */
  resigned: number[];
  last: LastMove | null;
  ending: Ending | null;
}

export interface SequenceShared extends Position {
  /** Nobody's, once the game is over. */
  turn: number | null;
  moves: number;
  handSizes: number[];
  deckSize: number;
  resigned: number[];
  last: LastMove | null;
  ending: Ending | null;
  /** The squares of the sequences that won the game. */
  winningLine: number[];
}

/** Out of turn, a seat has its hand and no moves. */
export interface SequenceOwn {
  hand: Card[];
  /** Each different card that can be played, and where. */
  plays: { card: Card; squares: number[] }[];
  /** The dead cards, while this turn's swap is unspent. */
  swaps: Card[];
  /** With nothing to play, any card of the hand may be discarded. */
  mustDiscard: boolean;
}
