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
  /** Whether a pilot looks for the angle from which both turrets bear. */
  readonly bothGuns: boolean;
}

export const SKILLS: Readonly<Record<Level, Skill>> = {
  random: { wobble: 1, reactionMs: 1500, lead: 0, guardsM: 0, foragesM: 0, bothGuns: false },
  easy: { wobble: 0.12, reactionMs: 1000, lead: 0.7, guardsM: 0, foragesM: 120, bothGuns: false },
  normal: { wobble: 0.075, reactionMs: 600, lead: 0.9, guardsM: 200, foragesM: 220, bothGuns: true },
  hard: { wobble: 0.045, reactionMs: 300, lead: 1, guardsM: 260, foragesM: 300, bothGuns: true },
};
