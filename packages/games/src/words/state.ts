import type { Random } from "../random.ts";
import type { GameEvent } from "../rules.ts";
import type { Lexicon } from "./engine/index.ts";
import type { Kit } from "./kit.ts";
import type { Entry, Hint, Holding, Round, RoundAnswer, Step, WordsOptions } from "./view.ts";

export const STATE_VERSION = 1;

export interface Player {
  /** Empty in rounds, where the step has the one rack. A player who resigns keeps theirs, out of play. */
  rack: string;
  score: number;
  resigned: boolean;
  /** For a failed challenge out of turn. */
  losesTurn: boolean;
  hints: Hint[];
  /** In the open round. */
  answer: RoundAnswer | null;
}

export interface WordsState {
  version: typeof STATE_VERSION;
  board: string[];
  /** A tile is picked when it is drawn. */
  bag: string;
  /** What the last round left of its rack. */
  kept: string;
  players: Player[];
  first: number;
  step: Step;
  entries: Entry[];
  holdings: Holding[];
  rounds: Round[];
  /** Turns in a row. */
  scoreless: number;
  /** What a challenge of the last play needs to undo it. */
  last: { drawn: string; scoreless: number };
}

export interface Game {
  kit: Kit;
  options: WordsOptions;
  lexicon: Lexicon;
  state: WordsState;
}

/** A game while a move is made. */
export interface Making extends Game {
  random: Random;
  events: GameEvent[];
  atMs: number;
}

/** Why a move is not allowed. A rule gives one before it changes anything, or else nothing. */
export type Obstacle = string | undefined;

export function playerAt({ state }: Pick<Game, "state">, seat: number): Player {
  return state.players[seat] as Player;
}

export function activeSeats({ state }: Pick<Game, "state">): number[] {
  return state.players.flatMap(({ resigned }, seat) => (resigned ? [] : seat));
}

export function announce({ events }: Making, text: string): void {
  events.push({ seenBy: "everyone", text });
}

/** As many as there are, up to `count`. */
export function draw(state: { bag: string }, count: number, random: Random): string {
  let drawn = "";
  while (drawn.length < count && state.bag) {
    const place = Math.floor(random() * state.bag.length);
    drawn += state.bag.charAt(place);
    state.bag = state.bag.slice(0, place) + state.bag.slice(place + 1);
  }
  return drawn;
}
