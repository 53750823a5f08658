export const LEVELS = ["random", "easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** Levels differ in how well they shoot. All of them fly alike. */
export interface Skill {
  /** How far the aim wanders from the target, in radians. */
  readonly wobble: number;
  readonly reactionMs: number;
}

export const SKILLS: Readonly<Record<Level, Skill>> = {
  random: { wobble: 1, reactionMs: 1500 },
  easy: { wobble: 0.12, reactionMs: 1000 },
  normal: { wobble: 0.075, reactionMs: 600 },
  hard: { wobble: 0.045, reactionMs: 300 },
};
