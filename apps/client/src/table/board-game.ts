import type { Setup } from "@wardroom/games";
import type { ComponentType, ReactNode } from "react";

/** A position to draw: the live one, or one from the history. */
export interface BoardProps<Shared, Own, Action, Box = object> {
  box: Box;
  /** Who holds each seat. */
  names: readonly string[];
  shared: Shared;
  /** The position is from the history, so nothing in it has just happened. */
  lookingBack: boolean;
  /** The seat whose secrets are on screen. A spectator has none, nor has a hotseat between turns. */
  viewer: { seat: number; own: Own } | undefined;
  /** Why nothing can be played now, such as "It is Bo's turn." The board says it when it is clicked. */
  blocked: string | undefined;
  /** Rejects with the server's refusal, which `reasonOf` reads. */
  play: (action: Action) => Promise<void>;
  /** Asks one of the game's questions, as the viewer. The server takes one at a time from each user. */
  enquire: (question: object) => Promise<unknown>;
  roomId: string;
  paused: boolean;
  /** Table time in milliseconds. It is known only while some ask has a deadline. */
  clock: () => number;
}

export interface SetupProps<Options, Box = object> {
  setup: Setup<Options>;
  box: Box;
  /** Always given a setup that the game accepts. Leaving `seed` out draws a new one. */
  onChange: (setup: Setup<Partial<Options>>) => void;
}

export interface Side {
  name: string;
  colour: string;
  /** An SVG path in a 16-unit box, so that sides differ by shape as well as by colour. */
  emblem: string;
}

/** All that the lobby loads of a board game. */
export interface Cover<Options = object> {
  name: string;
  title: string;
  /** Who it is for, one sentence about it, and an SVG picture that fills a 2:1 box. */
  players: string;
  pitch: string;
  Picture: ComponentType;
  defaultSetup: Setup<Partial<Options>>;
  /** Further ways to start it, or to play it without a table, for its panel in the lobby. */
  MoreWays?: ComponentType;
}

/** All that the page's table knows of a board game. The table draws the seats, the log and the rest around it. */
export interface BoardGame<Options, Shared, Own, Action, Box = object> extends Cover<Options> {
  /** Whether a table can be given a design from the workshop. */
  takesDesigns?: true;
  /** Whether the seats and the options stay when the design changes, because a design has no say in them. */
  keepsSetup?: true;
  /** Whether the rules keep their own time with these options, which leaves the table's clock nothing to do. */
  keepsTime?(options: Partial<Options>): boolean;
  /** Labelled fields for the number of seats and the game's options. */
  SetupFields: ComponentType<SetupProps<Options, Box>>;
  /** The board as it will be dealt, for everyone who waits. Only the host is given `onChange`. */
  Preview?: ComponentType<Omit<SetupProps<Options, Box>, "onChange"> & Partial<SetupProps<Options, Box>>>;
  /** The rules in force at this table, for an overlay. */
  Rules: ComponentType<{ setup: Setup<Options>; box: Box }>;
  /** The board and the viewer's hand. It fills its parent, and is loaded lazily. */
  Board: ComponentType<BoardProps<Shared, Own, Action, Box>>;
  sideOf(seat: number, setup: Setup<Options>): Side;
  /** How a seat stands, in one line under its name, such as "1 of 2 sequences". `own` is given for the viewer's. */
  standingOf(seat: number, shared: Shared, box: Box, own?: Own): ReactNode;
  /** What the seat that is asked must do, as whole sentences, such as "Your turn. Roll." It may hold mentions. */
  promptOf(shared: Shared, own: Own, box: Box, seat: number): string;
  /** What the others are told meanwhile, if there is more to say than whose turn it is. It may hold mentions. */
  waitOf?(shared: Shared, box: Box): string | undefined;
  /** How it ended, where naming the winner would not do, as in a game played alone. */
  verdictOf?(shared: Shared, box: Box): string | undefined;
}
