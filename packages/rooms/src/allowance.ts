/** A token bucket: a burst at once, and then a steady rate. */
export class Allowance {
  private left: number;
  private checkedAtMs = 0;

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
  ) {
    this.left = burst;
  }

  /** Whether it has refilled, and so is no different from a new one. */
  isRested(nowMs: number = performance.now()): boolean {
    return ((nowMs - this.checkedAtMs) * this.perSecond) / 1000 >= this.burst;
  }

  spend(nowMs: number = performance.now()): boolean {
    this.left = Math.min(this.burst, this.left + ((nowMs - this.checkedAtMs) * this.perSecond) / 1000);
    this.checkedAtMs = nowMs;
    if (this.left < 1) return false;
    this.left--;
    return true;
  }
}
