import { Allowances } from "../allowance.ts";

/** A burst, and then a rate for each second. Voice has its own, so that it never costs a player a move. */
const RATES = {
  /** From one member to another. A connection takes an offer or an answer, and a few batches of candidates. */
  signals: [20, 2],
  /** Entries to a channel, by choice or by a change of seat. Each makes everyone there open a connection. */
  entries: [10, 0.5],
  requests: [30, 3],
} as const;

export class Limit<Key> extends Allowances<Key> {
  constructor(of: keyof typeof RATES) {
    const [burst, perSecond] = RATES[of];
    super(burst, perSecond);
  }
}
