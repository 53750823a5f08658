import type { Level } from "../../rules.ts";

export interface Skill {
  /** Each judgement is off by up to this share. */
  noise: number;
  /** How many roads it will lay to reach a corner. */
  reach: number;
  /** How much it prefers a resource that it has little of. */
  variety: number;
  /** Whether it goes after the longest road and the largest army. */
  racesForAwards: boolean;
  offersPerTurn: number;
  /** Whether it robs, and refuses to trade with, whoever is ahead. */
  watchesLeader: boolean;
  /** How many moves it may try out before it makes one. */
  searchedMoves: number;
}

export const SKILLS: Record<Exclude<Level, "random">, Skill> = {
  easy: {
    noise: 0.6,
    reach: 2,
    variety: 0,
    racesForAwards: false,
    offersPerTurn: 0,
    watchesLeader: false,
    searchedMoves: 0,
  },
  normal: {
    noise: 0.15,
    reach: 3,
    variety: 0.5,
    racesForAwards: false,
    offersPerTurn: 1,
    watchesLeader: true,
    searchedMoves: 0,
  },
  hard: {
    noise: 0,
    reach: 3,
    variety: 1,
    racesForAwards: true,
    offersPerTurn: 2,
    watchesLeader: true,
    searchedMoves: 1200,
  },
};
