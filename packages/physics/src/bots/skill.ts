export const LEVELS = ["random", "easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export interface Skill {
  /** How far a gunner's aim wanders from the target, in radians. */
  readonly wobble: number;
  /** The pause before firing on a new target. */
  readonly reactionMs: number;
  /** How much of the true lead a gunner allows for. */
  readonly lead: number;
  /** The share of the missiles chasing their ship that a gunner notices in time. */
  readonly vigilance: number;
  /** How far a pilot will go for a pickup that the ship needs. */
  readonly foragesM: number;
}

export const SKILLS: Readonly<Record<Level, Skill>> = {
  random: { wobble: 1, reactionMs: 1500, lead: 0, vigilance: 0, foragesM: 0 },
  easy: { wobble: 0.095, reactionMs: 1000, lead: 0.8, vigilance: 0.45, foragesM: 120 },
  normal: { wobble: 0.07, reactionMs: 600, lead: 0.9, vigilance: 0.5, foragesM: 220 },
  hard: { wobble: 0.048, reactionMs: 300, lead: 1, vigilance: 0.55, foragesM: 300 },
};
