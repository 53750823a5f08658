export const LEVELS = ["random", "easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export interface Skill {
  /** How far a gunner's aim wanders from the target, in radians. */
  readonly wobble: number;
  /** The pause before firing on a new target. */
  readonly reactionMs: number;
  /** How much of the true lead a gunner allows for. */
  readonly lead: number;
  /** The range at which a gunner turns on a missile that is chasing their ship. */
  readonly guardsM: number;
  /** How far a pilot will go for a pickup that the ship needs. */
  readonly foragesM: number;
}

export const SKILLS: Readonly<Record<Level, Skill>> = {
  random: { wobble: 1, reactionMs: 1500, lead: 0, guardsM: 0, foragesM: 0 },
  easy: { wobble: 0.095, reactionMs: 1000, lead: 0.8, guardsM: 120, foragesM: 120 },
  normal: { wobble: 0.07, reactionMs: 600, lead: 0.9, guardsM: 170, foragesM: 220 },
  hard: { wobble: 0.048, reactionMs: 300, lead: 1, guardsM: 170, foragesM: 300 },
};
