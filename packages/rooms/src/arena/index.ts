import { botMatch, type Level, MAX_SHIPS, MIN_SHIPS, playOut, SEATS_PER_SHIP } from "@wardroom/physics";
import type { Game, SimulatedGame } from "../game.ts";
import { ArenaRoom } from "./arena-room.ts";
import { arenaOptions, arenaSeats } from "./options.ts";
import { damageDealt } from "./result.ts";

function simulate(seed: number, levels: readonly Level[]): SimulatedGame {
  const { outcome, ships, tick } = playOut(botMatch(seed, levels));
  return {
    finished: outcome !== undefined,
    actions: tick * ships.length * SEATS_PER_SHIP,
    winner: outcome?.winner,
    scores: ships.map(damageDealt),
    tallies: {
      gunfireWithinThreeMinutes: Number(outcome?.cause === "gunfire" && outcome.seconds <= 180),
      gameSeconds: Math.round(outcome?.seconds ?? 0),
    },
  };
}

export const arena: Game = {
  name: "arena",
  Room: ArenaRoom,
  seats: arenaSeats,
  options: arenaOptions,
  sides: { min: MIN_SHIPS, max: MAX_SHIPS },
  simulate,
};
