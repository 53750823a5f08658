import { BLANK, type Kit } from "../kit.ts";
import type { Graph } from "./graph.ts";

/** A rack in a graph's letters. A search takes tiles from it and puts them back. */
export class Rack {
  /** By letter. It is below 0 while blanks stand for that letter. */
  readonly counts: Int32Array;
  /** The set of letters whose count is above 0. */
  readonly held: Int32Array;
  /** The set of letters that the kit has. */
  readonly inKit: Int32Array;
  blanks = 0;
  /** How many blanks have been taken. */
  blanksOut = 0;

  constructor(kit: Kit, { alphabet, banks }: Graph, tiles: string) {
    this.counts = new Int32Array(alphabet.length);
    this.held = new Int32Array(banks);
    this.inKit = new Int32Array(banks);
    for (const { letter } of kit.letters) {
      const index = alphabet.indexOf(letter);
      if (index < 0) continue;
      this.inKit[index >> 5] = (this.inKit[index >> 5] ?? 0) | (1 << index);
      for (const tile of tiles) if (tile === letter) this.putBack(index);
    }
    for (const tile of tiles) if (tile === BLANK) this.blanks++;
  }

  /** One bank of the set of letters that can be taken. */
  playable(bank: number): number {
    return (this.blanksOut < this.blanks ? this.inKit[bank] : this.held[bank]) ?? 0;
  }

  /** Takes the letter's own tile if there is one, and otherwise a blank. */
  take(letter: number): void {
    const count = this.counts[letter] ?? 0;
    this.counts[letter] = count - 1;
    if (count <= 0) this.blanksOut++;
    else if (count === 1) this.held[letter >> 5] = (this.held[letter >> 5] ?? 0) ^ (1 << letter);
  }

  putBack(letter: number): void {
    const count = this.counts[letter] ?? 0;
    this.counts[letter] = count + 1;
    if (count < 0) this.blanksOut--;
    else if (count === 0) this.held[letter >> 5] = (this.held[letter >> 5] ?? 0) ^ (1 << letter);
  }
}
