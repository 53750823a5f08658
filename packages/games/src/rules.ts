import type { ZodType } from "zod";
import type { Random } from "./random.ts";

export type Level = "random" | "easy" | "normal" | "hard";

/** A seat that may act now. Several at once are, say, discards or a timed round. */
export interface Ask {
  seat: number;
}

/** A timeout is an ordinary `play` of the fallback action. Any seat may resign at any time. */
export type Move<Action> = {
  seat: number;
  /** Table time, which stops during pauses and downtime. */
  atMs: number;
} & ({ kind: "play"; action: Action } | { kind: "resign" });

/** One sentence of the log. `{2}` in it stands for the name of whoever holds seat 2. */
export interface GameEvent {
  seenBy: "everyone" | number[];
  text: string;
}

/** Why a move is not allowed, in a sentence for the player. */
export interface Refusal {
  refused: string;
}

export interface Outcome {
  /** Seats. With none, it is a draw. */
  winners: number[];
  /** By seat. */
  scores: number[];
}

/** What a seat knows: all that a player's page or a bot is ever given. */
export interface View<Shared, Own> {
  seat: number;
  shared: Shared;
  own: Own;
}

/** `State`, `Shared` and `Own` are plain JSON objects, with no `undefined` in them. */
export interface Rules<State = object, Action = unknown, Shared = object, Own = object> {
  /** `round` counts rematches from 0, so that sides can take turns to start. */
  setup(random: Random, round: number): State;
  /** Checks a stored state, and brings one of an older version up to date. It throws on a damaged one. */
  upgrade(stored: unknown): State;
  /** Nobody is asked once the game is over. */
  asks(state: State): Ask[];
  /** Changes `state` in place and says what happened, or refuses before changing anything. */
  apply(state: State, move: Move<Action>, random: Random): GameEvent[] | Refusal;
  /** What is played for a seat whose time runs out. It is always legal. */
  fallback(state: State, ask: Ask): Action;
  shared(state: State): Shared;
  /** A seat's secrets and its legal moves. */
  own(state: State, seat: number): Own;
  outcome(state: State): Outcome | undefined;
  /** Seats on one side win together, and share the crew channel. */
  sideOf(seat: number): number;
  /** A bot's answer to an ask. It searches a fixed amount, so that a seed repeats. */
  bot(level: Level, view: View<Shared, Own>, random: Random): Action;
}

/** What a host chooses before the start. */
export interface Setup<Options = object> {
  seats: number;
  options: Options;
}

export interface GameKind<Options = object, State = object, Action = unknown, Shared = object, Own = object> {
  name: string;
  /** Parses `{seats?, options}`. Everything has a default, and its own output parses to itself. */
  setup: ZodType<Setup<Options>>;
  action: ZodType<Action>;
  /** Called when a table is set up or wakes. Whatever is large or compiled lives in the rules, not in the state. */
  load(setup: Setup<Options>): Rules<State, Action, Shared, Own>;
}
