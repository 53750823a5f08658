/** Table time. It runs only while a game can go on, so pauses and downtime cost nobody their turn. */
export class TableClock {
  private startedAtMs: number | undefined;

  constructor(private bankedMs: number) {}

  get nowMs(): number {
    return Math.round(
      this.bankedMs + (this.startedAtMs === undefined ? 0 : performance.now() - this.startedAtMs),
    );
  }

  setRunning(running: boolean): void {
    if (running === (this.startedAtMs !== undefined)) return;
    this.bankedMs = this.nowMs;
    this.startedAtMs = running ? performance.now() : undefined;
  }
}
