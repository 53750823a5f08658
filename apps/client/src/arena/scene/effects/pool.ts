import { nth } from "@wardroom/physics";

/** Records that are made once and used again, so that a fight makes no garbage. The live ones come first. */
export class Pool<Item> {
  live = 0;
  private readonly items: Item[];
  private stolen = 0;

  constructor(capacity: number, make: () => Item) {
    this.items = Array.from({ length: capacity }, make);
  }

  at(index: number): Item {
    return nth(this.items, index);
  }

  /** One to fill in. When none is free, the live ones make way in turn. */
  take(): Item {
    const { length } = this.items;
    return this.at(this.live < length ? this.live++ : (this.stolen = (this.stolen + 1) % length));
  }

  /** The last live one takes its place, so a loop that frees must run backwards. */
  free(index: number): void {
    const freed = this.at(index);
    this.items[index] = this.at(--this.live);
    this.items[this.live] = freed;
  }
}
