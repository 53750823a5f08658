import { Allowance } from "../allowance.ts";

/** A burst, and then a rate for each second. Voice has its own, so that it never costs a player a move. */
const RATES = {
  /** From one member to another. A connection takes an offer or an answer, and a few batches of candidates. */
  signals: [20, 2],
  /** Entries to a channel, by choice or by a change of seat. Each makes everyone there open a connection. */
  entries: [10, 0.5],
  requests: [30, 3],
} as const;

export class Limit<Key> {
  private readonly allowances = new Map<Key, Allowance>();

  constructor(private readonly of: keyof typeof RATES) {}

  spend(key: Key): boolean {
    const [burst, perSecond] = RATES[this.of];
    const allowance = this.allowances.get(key) ?? new Allowance(burst, perSecond);
    this.allowances.set(key, allowance);
    return allowance.spend();
  }

  forget(key: Key): void {
    this.allowances.delete(key);
  }
}
