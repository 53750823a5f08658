import type { Level } from "../../rules.ts";

export interface Skill {
  /** How often it plays any plain card anywhere, without looking. */
  carelessness: number;
  /** What spoiling an opponent's line is worth, beside building its own. */
  defence: number;
  /** The chance that it gives itself of taking a free square whose card it holds. */
  heldChance: number;
  /** How far it lowers a square's chance once the cards that take it are gone, or in its own hand. */
  counting: number;
  /** What it takes off a square that nobody else has a card for, since that one can wait. */
  patience: number;
  /** What a jack must gain over a plain card to be spent. */
  jackPrice: number;
}

/** The chance of taking a free square with a card that is yet to come. */
export const FREE_CHANCE = 0.3;

export const SKILLS: Record<Exclude<Level, "random">, Skill> = {
  easy: { carelessness: 0.35, defence: 0, heldChance: FREE_CHANCE, counting: 0, patience: 0, jackPrice: 0 },
  normal: {
    carelessness: 0.1,
    defence: 0.5,
    heldChance: FREE_CHANCE,
    counting: 0,
    patience: 0,
    jackPrice: 0.1,
  },
  hard: { carelessness: 0, defence: 0.8, heldChance: 0.75, counting: 0.5, patience: 0.2, jackPrice: 0.5 },
};
