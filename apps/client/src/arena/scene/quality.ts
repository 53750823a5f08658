import type { QUALITIES } from "../preferences.ts";

export type Quality = Exclude<(typeof QUALITIES)[number], "automatic">;

/** What a quality may spend. */
export interface Budget {
  /** The most device pixels for each CSS pixel, along one side. */
  pixelRatio: number;
  /** The share of each burst's particles that is drawn. */
  particleShare: number;
  /** Whether surfaces get their finest grain and their highlights. */
  fineShading: boolean;
}

export const BUDGETS: Readonly<Record<Quality, Budget>> = {
  high: { pixelRatio: 2, particleShare: 1, fineShading: true },
  medium: { pixelRatio: 1, particleShare: 0.6, fineShading: true },
  low: { pixelRatio: 0.7, particleShare: 0.3, fineShading: false },
};

/** Slower than a phone that saves its battery at 30 frames a second. */
const SLOW_FRAME_MS = 36;
/** The pace is judged over this long, and over at least `FEWEST_FRAMES`. */
const TRIAL_MS = 1500;
const FEWEST_FRAMES = 8;

/**
 * Steps the quality down while most frames are slow. It counts frames and not their time, so that one stall, such as
 * a hidden tab, is no evidence. It never steps up: a display's own rate hides how much time there is to spare.
 */
export class Governor {
  private trialMs = 0;
  private frames = 0;
  private slowFrames = 0;

  constructor(public quality: Quality) {}

  record(frameMs: number): void {
    this.trialMs += frameMs;
    this.frames++;
    if (frameMs > SLOW_FRAME_MS) this.slowFrames++;
    if (this.trialMs < TRIAL_MS || this.frames < FEWEST_FRAMES) return;
    if (this.slowFrames > this.frames / 2) this.quality = this.quality === "high" ? "medium" : "low";
    this.trialMs = this.frames = this.slowFrames = 0;
  }
}
