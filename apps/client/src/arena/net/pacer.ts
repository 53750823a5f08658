import { TICK_MS } from "@wardroom/physics";

const MAX_TICKS_PER_FRAME = 10;

/** Turns frames of any length into ticks. */
export class Pacer {
  private spareMs = 0;

  ticksIn(elapsedMs: number): number {
    const ticks = Math.floor((this.spareMs + elapsedMs) / TICK_MS);
    this.spareMs += elapsedMs - ticks * TICK_MS;
    return Math.min(ticks, MAX_TICKS_PER_FRAME);
  }
}
