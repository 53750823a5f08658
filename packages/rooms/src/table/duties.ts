const RETRY_MS = 2000;

/** Something that the table must do by itself, such as play for a bot. */
export interface Duty {
  /** While a duty with this key is wanted, it keeps its timer. */
  key: string;
  afterMs: number;
  act(): Promise<unknown>;
}

/** The table's timers. A duty is tried until it is no longer wanted, so that not even a full disk stalls a table for good. */
export class Duties {
  private readonly timers = new Map<string, NodeJS.Timeout>();

  constructor(private readonly onError: (error: unknown) => void) {}

  set(wanted: readonly Duty[]): void {
    for (const [key, timer] of this.timers) {
      if (wanted.some((duty) => duty.key === key)) continue;
      clearTimeout(timer);
      this.timers.delete(key);
    }
    for (const duty of wanted) if (!this.timers.has(duty.key)) this.arm(duty, duty.afterMs);
  }

  private arm(duty: Duty, afterMs: number): void {
    const stillWanted = (): boolean => this.timers.get(duty.key) === timer;
    const attempt = async (): Promise<void> => {
      await duty.act().catch((error: unknown) => stillWanted() && this.onError(error));
      if (stillWanted()) this.arm(duty, RETRY_MS);
    };
    const timer = setTimeout(() => void attempt(), Math.max(0, afterMs));
    this.timers.set(duty.key, timer);
  }
}
