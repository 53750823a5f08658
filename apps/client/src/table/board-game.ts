import type { Setup } from "@wardroom/games";
import type { ComponentType } from "react";

/** A position to draw: the live one, or one from the history. */
export interface BoardProps<Shared, Own, Action> {
  shared: Shared;
  /** The seat whose secrets are on screen. A spectator has none, nor has a hotseat between turns. */
  viewer: { seat: number; own: Own } | undefined;
  /** Why nothing can be played now, such as "It is Bo's turn." The board says it when it is clicked. */
  blocked: string | undefined;
  /** Rejects with the server's refusal, which `reasonOf` reads. */
  play: (action: Action) => Promise<void>;
}

export interface SetupProps<Options> {
  setup: Setup<Options>;
  /** Always given a setup that the game accepts. */
  onChange: (setup: Setup<Options>) => void;
}

export interface Side {
  name: string;
  colour: string;
  /** An SVG path in a 16-unit box, so that sides differ by shape as well as by colour. */
  emblem: string;
}

/** All that the page's table knows of a board game. The table draws the seats, the log and the rest around it. */
export interface BoardGame<Options, Shared, Own, Action> {
  name: string;
  title: string;
  /** For the lobby: who it is for, one sentence about it, and an SVG picture that fills a 2:1 box. */
  players: string;
  pitch: string;
  Picture: ComponentType;
  defaultSetup: Setup<Options>;
  /** Labelled fields for the number of seats and the game's options. */
  SetupFields: ComponentType<SetupProps<Options>>;
  /** The rules in force at this table, for an overlay. */
  Rules: ComponentType<{ setup: Setup<Options> }>;
  /** The board and the viewer's hand. It fills its parent, and is loaded lazily. */
  Board: ComponentType<BoardProps<Shared, Own, Action>>;
  sideOf(seat: number, setup: Setup<Options>): Side;
  /** A few words on how a seat stands, such as "1 of 2 sequences". */
  standingOf(seat: number, shared: Shared): string;
  /** What the seat that is asked must do, as a sentence. */
  promptOf(shared: Shared, own: Own): string;
}
