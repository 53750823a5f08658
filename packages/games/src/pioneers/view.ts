import type { Harbour, Tile } from "./box.ts";
import type { Hand, Resource } from "./hand.ts";

export type PioneersAction =
  | { type: "roll" }
  /** In set-up too, where it is free. */
  | { type: "build"; piece: number; spot: number }
  | { type: "buy" }
  /** A card's script may refuse to be played. With `orSetAside` that is no refusal: the card sits the turn out. */
  | { type: "play"; card: number; orSetAside?: boolean }
  /** One of a prompt's `choices`, or the text for a prompt that wants one. */
  | { type: "answer"; choice: number | string }
  | { type: "discard"; cards: Hand }
  /** With the bank, at the player's best rates, for one card or several. */
  | ({ type: "exchange" } & Terms)
  /** On your turn, to everyone, in place of any earlier offer. Otherwise a counter-offer to the open one. */
  | ({ type: "offer" } & Terms)
  /** To the open offer, as it stands. The player who made it then chooses whom to `trade` with. */
  | { type: "accept" }
  | { type: "decline" }
  /** Closes the deal with a seat that has accepted or countered. */
  | { type: "trade"; seat: number }
  /** Your offer, or your acceptance or counter-offer. */
  | { type: "withdraw" }
  | { type: "takeBack" }
  /** A turn, or a special building phase. `autoPass` sets whether this player skips those phases from now on. */
  | { type: "end"; autoPass?: boolean };

/** As the player who names them sees them. */
export interface Terms {
  give: Hand;
  get: Hand;
}

export type Reply =
  | { kind: "waiting" | "declined" }
  /** The terms are the replying player's: what they give, and what they get. */
  | ({ kind: "accepted" | "countered" } & Terms);

/** It is always the offer of the player whose turn it is, and it lapses when they do anything else. */
export interface Offer extends Terms {
  /** Counts the game's offers. */
  number: number;
  /** By seat. Those who are not asked have declined. */
  replies: Reply[];
}

export interface Placed {
  readonly seat: number;
  readonly piece: number;
}

/** What the game waits for. `seat` may differ from the player whose turn it is only in a special building phase. */
export type Step =
  /** `placed` counts the buildings that have their roads. `corner` is the one that waits for its road. */
  | { kind: "setUp"; placed: number; corner: number | null }
  | { kind: "roll" }
  /** By seat. */
  | { kind: "discard"; owed: number[] }
  | { kind: "robber" }
  | { kind: "steal" }
  | { kind: "main" }
  | { kind: "special"; seat: number };

/** A question from the robber or from a script, with only legal choices. `text` may hold mentions. */
export type Prompt = { text: string; choices: number[] } & (
  | { kind: "robber" | "hex" }
  /** `victim` is a seat to steal from. */
  | { kind: "victim" | "seat" }
  | { kind: "edge" | "vertex"; piece: number }
  /** The choices index `RESOURCES`. */
  | { kind: "resource" }
  /** The choices index the labels, which may hold mentions. */
  | { kind: "list"; labels: string[] }
  /** It has no choices. */
  | { kind: "text"; suggestion: string }
);

export const MAX_ANSWER_LENGTH = 100;

/** A seat, or the bank. */
export type Party = number | "bank";

/** Cards that changed hands, as everyone saw it. A stolen card is `hidden`. */
export interface Transfer {
  from: Party;
  to: Party;
  what: Resource | "hidden" | "development";
  count: number;
  /** The hex that paid them. */
  hex?: number;
}

export interface Roll {
  /** Counts the game's rolls. */
  number: number;
  seat: number;
  faces: number[];
}

/** What everyone knows of a player. */
export interface Standing {
  /** Without hidden points. */
  points: number;
  resources: number;
  cards: number;
  knights: number;
  roadLength: number;
  /** By piece. */
  stock: number[];
  resigned: boolean;
}

export interface Result {
  points: number;
  /** By piece. */
  piecePoints: number[];
  longestRoad: number;
  largestArmy: number;
  hiddenPoints: number;
  /** From the island, in set-up and on rolls. */
  collected: Hand;
}

export interface Ending {
  /** `idle`: nobody built or bought for too long. `resignation`: one player is left. */
  by: "points" | "idle" | "resignation";
  winners: number[];
  /** By seat. */
  results: Result[];
  /** How often each total came up, by total. */
  rolls: number[];
}

export interface PioneersShared {
  /** By hex. A script can change them. */
  tiles: Tile[];
  harbours: Harbour[];
  /** By spot. */
  spots: (Placed | null)[];
  robber: number | null;
  /** By seat. */
  players: Standing[];
  bank: Hand;
  deckSize: number;
  /** Whose turn it is. */
  turn: number;
  step: Step;
  /** A script that waits for an answer holds up the step. `card` is the one being played, if one is. */
  script: { seat: number; card: number | null } | null;
  offer: Offer | null;
  /** The seats that hold the awards. */
  longestRoad: number | null;
  largestArmy: number | null;
  roll: Roll | null;
  /** What the latest move did. `number` counts moves, so that a page animates each once. */
  latest: { number: number; transfers: Transfer[]; played: number | null };
  ending: Ending | null;
}

/** What a seat may do now. A seat that is not asked may do none of it. */
export interface Legal {
  roll: boolean;
  /** Only pieces that can be paid for and have somewhere to go. */
  builds: { piece: number; spots: number[] }[];
  buy: boolean;
  plays: number[];
  prompt: Prompt | null;
  /** How many cards. */
  discard: number;
  exchange: boolean;
  /** An offer, or a counter-offer. */
  offer: boolean;
  accept: boolean;
  decline: boolean;
  /** The seats whose terms can be taken. */
  trades: number[];
  withdraw: boolean;
  takeBack: boolean;
  end: boolean;
}

export interface PioneersOwn {
  hand: Hand;
  /** Development cards that can be played from this turn on, and those bought in it. */
  cards: number[];
  newCards: number[];
  hiddenPoints: number;
  /** How many of each resource the bank wants for one card. */
  rates: Hand;
  /** How many offers this seat has made in this turn. */
  offersMade: number;
  autoPass: boolean;
  legal: Legal;
}
