import { botMatch, type Level, MAX_SHIPS, MIN_SHIPS, playOut, SEATS_PER_SHIP } from "@wardroom/physics";
import type { Game, SimulatedGame } from "../game.ts";
import { Refusal } from "../refusal.ts";
import { ArenaRoom } from "./arena-room.ts";
import { parseArenaSetup } from "./options.ts";
import { damageDealt } from "./result.ts";

function simulate(seed: number, levels: readonly Level[]): SimulatedGame {
  if (levels.length < MIN_SHIPS || levels.length > MAX_SHIPS) {
    throw new Refusal("invalid", `arena needs ${MIN_SHIPS} to ${MAX_SHIPS} bots, not ${levels.length}.`);
  }
  const { outcome, ships, tick } = playOut(botMatch(seed, levels));
  return {
    finished: outcome !== undefined,
    actions: tick * ships.length * SEATS_PER_SHIP,
    winners: outcome?.winner === undefined ? [] : [outcome.winner],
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
  parseSetup: parseArenaSetup,
  simulate,
};
