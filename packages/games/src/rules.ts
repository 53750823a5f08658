import type { Compiled, Source, Structure } from "@wardroom/skit";
import type { ZodType } from "zod";
import type { Random } from "./random.ts";

export type Level = "random" | "easy" | "normal" | "hard";

/** A seat that may act now. Several at once are, say, discards or a timed round. */
export interface Ask {
  seat: number;
  /** When this changes the ask is a new one, so that an answer to one offer cannot land on the next. */
  about?: string;
  /** The game goes on without an answer, so no bot gives one and no clock runs. Some other ask is not optional. */
  optional?: true;
  /** The fallback is played after this much table time, even at a table without clocks. */
  withinMs?: number;
}

/** A timeout is an ordinary `play` of the fallback action. Any seat may resign at any time. */
export type Move<Action> = {
  seat: number;
  /** Table time, which stops during pauses and downtime. */
  atMs: number;
} & ({ kind: "play"; action: Action } | { kind: "resign" });

/** One sentence of the log. It names players with `mention`. */
export interface GameEvent {
  seenBy: "everyone" | number[];
  text: string;
  /** Where and why a design's script failed, for its author. */
  fault?: string;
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
export interface Rules<State = object, Action = unknown, Shared = object, Own = object, Box = object> {
  /** What everyone sees from the set-up on and no move changes, such as a design's pieces and the map. */
  box?(round: number): Box;
  /** Whether one more player may pull up a chair when every seat is taken. */
  spareChair?: boolean;
  /** `round` counts rematches from 0, so that sides can take turns to start. */
  setup(random: Random, round: number): State;
  /** Whether `setup` is heavy work, such as making a puzzle, which a table must leave to a worker. */
  slowSetup?: boolean;
  /** Whether rollbacks are refused: an old state's clock has run out, say, or its answers have been shown. */
  movesAreFinal?: boolean;
  /** What the log says of a new game, such as who won the right to start. */
  opening?(state: State): GameEvent[];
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
  /** For a design's author: how long the game has been, and the seats in the order of play. */
  course?(state: State): { turns: number; order: number[] };
  /**
   * Answers one of the kind's questions, which changes nothing, or gives a `Refusal`. It runs in a worker, on what
   * the asker may see: a spectator has no `own`.
   */
  enquire?(question: unknown, view: { shared: Shared; own?: Own }): object;
  /** Seats on one side win together, and share the crew channel. */
  sideOf(seat: number): number;
  /** How many times its usual pause a bot takes here, where being quick is part of the game. */
  botDelay?(level: Level, state: State): number;
  /** A bot's answer to an ask. It searches a fixed amount, so that a seed repeats. */
  bot(level: Level, view: View<Shared, Own>, random: Random): Action;
}

/** What a host chooses before the start. */
export interface Setup<Options = object> {
  seats: number;
  options: Options;
}

/** A design that ships with Wardroom. */
export interface Example {
  /** Its lasting id among designs. */
  id: string;
  title: string;
  about: string;
  source: Source;
}

/** What a game adds so that players can customise it in Skit. `Design` is plain JSON. */
export interface DesignReader<Design = object> {
  /** The key under a file's top property that marks it as this game's. */
  key: string;
  /** The trees that references may start at. */
  builtIns(): Structure;
  /** Checks a compiled file and fills in what it leaves out. It throws a `SkitError` unless it is playable. */
  read(compiled: Compiled): Design;
  examples: readonly Example[];
}

/** A board game's designs, which also say who can play them. */
export interface DesignKind<Design = object> extends DesignReader<Design> {
  /** The seats that a new table opens with. */
  seatsOf(design: Design): number;
  /** Why this many cannot play it, if they cannot. */
  obstacle(design: Design, seats: number, options?: object): string | undefined;
}

export interface GameKind<
  Options = object,
  State = object,
  Action = unknown,
  Shared = object,
  Own = object,
  Box = object,
  Design = object,
> {
  name: string;
  /** Parses `{seats?, options}`. Everything has a default, and its own output parses to itself. */
  setup: ZodType<Setup<Options>>;
  /** Whether it has a `seed` option, a whole number below 2³¹. The table draws one when none is given. */
  seeded?: true;
  action: ZodType<Action>;
  question?: ZodType;
  designs?: DesignKind<Design>;
  /** Whether a set-up's options are the ones that ratings are for. A game that does not say is never rated. */
  isStandard?(setup: Setup<Options>): boolean;
  /** Whether an action asks the game for help, which keeps it from being rated. */
  isHint?(action: Action): boolean;
  /** The word list that a set-up is played with, by name. `load` is then given its graph. */
  wordListOf?(setup: Setup<Options>): string;
  /**
   * Called when a table is set up or wakes. Whatever is large or compiled lives in the rules, not in the state.
   * Without a design, it is the standard game.
   */
  load(
    setup: Setup<Options>,
    design?: Design,
    wordGraph?: SharedArrayBuffer,
  ): Rules<State, Action, Shared, Own, Box>;
}
