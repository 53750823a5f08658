const RETRY_MS = 2000;

/** Something that the table must do by itself, such as play for a bot. */
export interface Duty {
  /** While a duty with this key is wanted, it keeps its timer and is done once. */
  key: string;
  afterMs: number;
  act(): Promise<unknown>;
}

/** The table's timers. One that fails, as when the disk is full, is tried again: nothing may stall a table. */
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
    const timer = setTimeout(
      () =>
        void duty.act().catch((error: unknown) => {
          if (this.timers.get(duty.key) !== timer) return;
          this.onError(error);
          this.arm(duty, RETRY_MS);
        }),
      Math.max(0, afterMs),
    );
    this.timers.set(duty.key, timer);
  }
}
