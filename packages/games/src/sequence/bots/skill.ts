import type { Level } from "../../rules.ts";

export interface Skill {
  /** How often it plays any plain card anywhere, without looking. */
  carelessness: number;
  /** What spoiling an opponent's line is worth, beside building its own. */
  defence: number;
  /** The chance that it gives itself of taking a free square whose card it holds. */
  heldChance: number;
  /** What finishing a sequence is worth beyond its line. */
  finishing: number;
  /** What a jack must gain over a plain card to be spent on placing a chip, and on removing one. */
  wildPrice: number;
  removerPrice: number;
}

/** The chance of taking a free square with a card that is yet to come. */
export const FREE_CHANCE = 0.3;

export const SKILLS: Record<Exclude<Level, "random">, Skill> = {
  easy: {
    carelessness: 0.35,
    defence: 0,
    heldChance: FREE_CHANCE,
    finishing: 0,
    wildPrice: 0,
    removerPrice: 0,
  },
  normal: {
    carelessness: 0.1,
    defence: 0.5,
    heldChance: FREE_CHANCE,
    finishing: 0,
    wildPrice: 0.1,
    removerPrice: 0.1,
  },
  hard: { carelessness: 0, defence: 0.6, heldChance: 0.8, finishing: 1, wildPrice: 1.6, removerPrice: 0.35 },
};
