/** Inputs a second. Each tick is `SUB_STEPS` physics steps, so physics runs at 60 Hz. */
export const TICK_HZ = 30;
export const SUB_STEPS = 2;
/** Patches are most of what a match costs, so pages are sent every second tick and interpolate. */
export const TICKS_PER_PATCH = 2;
export const TICK_MS = 1000 / TICK_HZ;
export const STEP_SECONDS = 1 / (TICK_HZ * SUB_STEPS);

/** A match's clock starts with its countdown. */
export const COUNTDOWN_MS = 3000;

/** Whole milliseconds, because that is how patches and inputs carry time. */
export function timeOfTick(tick: number): number {
  return Math.round(tick * TICK_MS);
}

export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICK_HZ);
}

export function tickAt(timeMs: number): number {
  return Math.round(timeMs / TICK_MS);
}
