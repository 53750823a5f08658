import type { Room } from "@colyseus/core";
import type { Level } from "@wardroom/physics";
import type { z } from "zod";

/** One simulated game, with an entry for each side in the order that the bots were given. */
export interface SimulatedGame {
  finished: boolean;
  actions: number;
  winner: number | undefined;
  scores: number[];
  /** Counts that are particular to the game. The report adds them up over all games. */
  tallies: Record<string, number>;
}

/** All that the server knows of a game. */
export interface Game {
  name: string;
  Room: new () => Room;
  /** Both have a default for everything. */
  seats: z.ZodType<number>;
  options: z.ZodType<object>;
  sides: { min: number; max: number };
  simulate(seed: number, levels: readonly Level[]): SimulatedGame;
}
