import type { Harbour, Tile } from "./box.ts";
import { copyOfHand, type Hand } from "./hand.ts";
import type { Ending, Offer, PioneersShared, Placed, Prompt, Roll, Step } from "./view.ts";

export const STATE_VERSION = 1;

export interface Player {
  hand: Hand;
  cards: number[];
  /** Bought in this turn. */
  newCards: number[];
  hiddenPoints: number;
  knights: number;
  roadLength: number;
  /** By piece. */
  stock: number[];
  collected: Hand;
  autoPass: boolean;
  resigned: boolean;
}

/** Why a script runs. */
export type Occasion =
  | { kind: "play"; card: number }
  | { kind: "draw"; card: number }
  | { kind: "build"; piece: number; spot: number }
  | { kind: "turn-start" | "turn-end" | "roll" };

/** A script so far. Each answer runs it again from `before`, with the same answers and draws, up to its next prompt. */
export interface Run {
  occasion: Occasion;
  seat: number;
  before: Position;
  answers: (number | string)[];
  draws: number[];
  /** How many of its events and transfers the table has had. */
  told: number;
  moved: number;
}

export type PausedRun = Run & { prompt: Prompt };

/** What it takes to reverse a placement, a move of the robber or a trade with the bank. */
export interface Trace extends Pick<Position, "step" | "turn" | "robber" | "idleTurns" | "longestRoad"> {
  kind: "move";
  seat: number;
  /** From the seat to the bank, and back. */
  paid: Hand;
  got: Hand;
  placed: { spot: number; replaced: Placed | null } | null;
}

/** For a placement that a card asked for, it is the script as it waited for that answer. */
export type Undo = Trace | { kind: "answer"; seat: number; run: PausedRun };

/** All that a script can change or depend on. Only what `copyOf` copies is ever changed in place. */
export interface Position {
  tiles: Tile[];
  harbours: Harbour[];
  spots: (Placed | null)[];
  robber: number | null;
  players: Player[];
  bank: Hand;
  /** How many of each card are left. One is picked when it is drawn. */
  deck: number[];
  turn: number;
  step: Step;
  turns: number;
  idleTurns: number;
  /** Whether this turn has had its card, and the cards that cannot be tried again in it. */
  cardPlayed: boolean;
  setAside: number[];
  longestRoad: number | null;
  largestArmy: number | null;
}

export interface PioneersState extends Position {
  version: typeof STATE_VERSION;
  /** Each round of the roll-off. The winner of the last one starts. */
  rollOff: { seat: number; total: number }[][];
  first: number;
  roll: Roll | null;
  /** By total. */
  rolls: number[];
  /** The throws that have left the balanced deck. */
  thrown: number[];
  offer: Offer | null;
  offers: number;
  /** In this turn: offers, and all moves that could otherwise be made for ever. */
  offersMade: number;
  freeMoves: number;
  /** One seat's, oldest first. */
  undo: Undo[];
  script: PausedRun | null;
  /** Seats that leave once the script is done, since it must find the same players each time it runs. */
  resigning: number[];
  latest: PioneersShared["latest"];
  ending: Pick<Ending, "by" | "winners"> | null;
}

/** Written out, because it runs for each script and `structuredClone` takes fifty times as long. */
export function copyOf(position: Position): Position {
  return {
    tiles: position.tiles.slice(),
    harbours: position.harbours,
    spots: position.spots.slice(),
    robber: position.robber,
    // `map` changes the kind of array that it makes once it is optimised, and V8 then compiles every rule again.
    players: Array.from(position.players, (player) => ({
      hand: copyOfHand(player.hand),
      cards: player.cards.slice(),
      newCards: player.newCards.slice(),
      hiddenPoints: player.hiddenPoints,
      knights: player.knights,
      roadLength: player.roadLength,
      stock: player.stock.slice(),
      collected: copyOfHand(player.collected),
      autoPass: player.autoPass,
      resigned: player.resigned,
    })),
    bank: copyOfHand(position.bank),
    deck: position.deck.slice(),
    turn: position.turn,
    step: position.step,
    turns: position.turns,
    idleTurns: position.idleTurns,
    cardPlayed: position.cardPlayed,
    setAside: position.setAside,
    longestRoad: position.longestRoad,
    largestArmy: position.largestArmy,
  };
}
