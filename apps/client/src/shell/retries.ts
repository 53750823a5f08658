import { ApiError } from "./api.ts";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 2000;
const PATIENCE_S = 5;
/** Every fourth try waits this long instead, or a link that is merely slow would never get through. */
const LONG_PATIENCE_S = 15;

/** A refusal is final. Anything else is worth another try. */
export function isFinal(error: unknown): error is ApiError {
  return error instanceof ApiError && error.status >= 400 && error.status < 500 && error.status !== 429;
}

/** The pace of tries at a server that may be away, or frozen. */
export class Retries {
  private pauseMs = FIRST_PAUSE_MS;
  private timeouts = 0;

  /** Aborts the step's signal when it has taken too long. */
  async limit<Result>(step: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const late = new AbortController();
    let leftS = this.timeouts % 4 === 3 ? LONG_PATIENCE_S : PATIENCE_S;
    // Ticks, not the clock: a page that was busy for a while gets one tick, and then reads its answer.
    const timer = setInterval(() => {
      if (--leftS !== 0) return;
      this.timeouts++;
      late.abort();
    }, 1000);
    return step(late.signal).finally(() => clearInterval(timer));
  }

  /** A little uneven, so that the pages of a lost process do not all come back at once. */
  async pause(ms: number = this.pauseMs): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, ms * (1 - Math.random() / 4)));
    this.pauseMs = Math.min(2 * this.pauseMs, LONGEST_PAUSE_MS);
  }

  reset(): void {
    [this.pauseMs, this.timeouts] = [FIRST_PAUSE_MS, 0];
  }
}
