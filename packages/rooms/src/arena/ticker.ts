import { nth, TICK_MS } from "@wardroom/physics";
import { tickMeasures } from "../measures.ts";

const LANES = 6;
const BEAT_MS = TICK_MS / LANES;
const MAX_CATCH_UP_MS = 5 * TICK_MS;

/**
 * One timer for every match in the process. Matches are spread over lanes that take turns, so that their
 * patches neither leave in one burst nor each cost a wake-up.
 */
class Ticker {
  private readonly lanes = Array.from({ length: LANES }, () => new Set<() => void>());
  private beat = 0;
  private dueAtMs = 0;
  private running = false;

  /** Calls `tick`, which must not throw, once a tick until the returned function is called. */
  add(tick: () => void): () => void {
    const lane = this.lanes.reduce((emptiest, other) => (other.size < emptiest.size ? other : emptiest));
    lane.add(tick);
    if (!this.running) {
      this.dueAtMs = performance.now();
      this.sleep();
    }
    return () => lane.delete(tick);
  }

  private wake(): void {
    const nowMs = performance.now();
    // After a long stall, match time slips rather than racing to catch up.
    this.dueAtMs = Math.max(this.dueAtMs, nowMs - MAX_CATCH_UP_MS);
    for (; this.dueAtMs <= nowMs; this.dueAtMs += BEAT_MS) {
      for (const tick of nth(this.lanes, this.beat++ % LANES)) {
        const startedAtMs = performance.now();
        tick();
        if (tickMeasures.hasSubscribers) tickMeasures.publish(performance.now() - startedAtMs);
      }
    }
    this.sleep();
  }

  private sleep(): void {
    this.running = this.lanes.some((lane) => lane.size > 0);
    if (this.running) setTimeout(() => this.wake(), Math.max(1, Math.ceil(this.dueAtMs - performance.now())));
  }
}

export const ticker = new Ticker();
