import { nth } from "@wardroom/physics";

/** Reads the items that the server has written to one of the state's rings since the last patch. */
export class RingReader<Item> {
  constructor(
    private readonly ring: ArrayLike<Item>,
    private read: number,
  ) {}

  /** `written` counts in 16 bits, and wraps. */
  readUpTo(written: number, onItem: (item: Item) => void): void {
    const fresh = Math.min((written - this.read) & 0xffff, this.ring.length);
    for (let back = fresh; back > 0; back--)
      onItem(nth(this.ring, ((written - back) & 0xffff) % this.ring.length));
    this.read = written;
  }
}
