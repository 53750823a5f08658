/** Counts the open connections of each user or address. */
export class HeadCount {
  private readonly counts = new Map<string, number>();

  constructor(readonly most: number) {}

  /** Returns whether there was room. The place is held until the connection closes. */
  admit(who: string, connection: { once(event: "close", listener: () => void): unknown }): boolean {
    const count = this.counts.get(who) ?? 0;
    if (count >= this.most) return false;
    this.counts.set(who, count + 1);
    connection.once("close", () => {
      const left = (this.counts.get(who) ?? 1) - 1;
      if (left === 0) this.counts.delete(who);
      else this.counts.set(who, left);
    });
    return true;
  }
}
