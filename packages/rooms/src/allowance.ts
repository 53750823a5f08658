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

/** An allowance for each of many, which keeps nothing of those who have rested. */
export class Allowances<Key> {
  private readonly each = new Map<Key, Allowance>();

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
  ) {}

  spend(key: Key, nowMs: number = performance.now()): boolean {
    for (const [other, allowance] of this.each) if (allowance.isRested(nowMs)) this.each.delete(other);
    const allowance = this.each.get(key) ?? new Allowance(this.burst, this.perSecond);
    this.each.set(key, allowance);
    return allowance.spend(nowMs);
  }
}
