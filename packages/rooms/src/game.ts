import type { Room } from "@colyseus/core";
import type { Level } from "@wardroom/games";
import type { SetupRequest } from "./hosted-room.ts";
import type { SeatRecord } from "./record.ts";
import type { Services } from "./services.ts";
import type { ChosenSetup } from "./table/setup.ts";

/** One simulated game, with an entry for each bot in the order that they were given. */
export interface SimulatedGame {
  finished: boolean;
  actions: number;
  winners: number[];
  scores: number[];
  /** Counts that are particular to the game. The report adds them up over all games. */
  tallies: Record<string, number>;
  /** Each failure of a design's script. */
  faults?: string[];
  /** How long it was, and the seats in the order of play. */
  course?: { turns: number; order: number[] };
}

/** All that the server knows of a game. */
export interface Game {
  name: string;
  Room: new () => Room;
  /** Whether `simulate` must be given a word list's graph. */
  usesWords?: boolean;
  /** Everything has a default. Both of these throw a `Refusal` at what the game does not allow. */
  parseSetup(asked: SetupRequest, services: Services): ChosenSetup | Promise<ChosenSetup>;
  /** The options of a game between strangers. */
  quickMatchOptions: object;
  /** Where these people sit in a new room. Those for whom there is no seat watch. */
  seat(people: readonly SeatRecord[], seats: number): SeatRecord[];
  simulate(
    seed: number,
    levels: readonly Level[],
    design?: object,
    wordGraph?: SharedArrayBuffer,
  ): SimulatedGame;
}
