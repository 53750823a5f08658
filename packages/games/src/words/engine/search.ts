import { BOARD_SIZE } from "../kit.ts";
import { childOf, countBits, type Graph, letterOf, NOWHERE } from "./graph.ts";
import { type Line, VACANT } from "./line.ts";
import type { Rack } from "./rack.ts";
import type { Scorer } from "./scorer.ts";

/**
 * Finds each word that fits a line, once. It grows a word leftwards from a pivot, then turns and grows it rightwards.
 * It uses a blank only where it must, and leaves the other ways to use blanks to the scorer.
 *
 * The two loops are alike but apart, and read the cells themselves, because nearly all the time is spent in them.
 */
export class Search {
  /** The letters put on vacant places so far. */
  private readonly laid = new Int32Array(BOARD_SIZE.max);
  private pivot = 0;
  /** The places that the word may reach. */
  private lowest = 0;
  private highest = 0;
  /** Where the word starts, once the search has turned. */
  private first = 0;

  constructor(
    private readonly graph: Graph,
    private readonly line: Line,
    private readonly rack: Rack,
    private readonly scorer: Scorer,
  ) {}

  /**
   * A word through tiles pivots on the end of its first run of them, as those letters rule out most of the graph.
   * Any other word pivots on its first anchor.
   */
  run(): void {
    const { line } = this;
    let [afterRun, afterAnchor] = [0, 0];
    for (let place = 0; place < line.length; place++) {
      if (line.holdsTile(place + 1)) continue;
      if (line.holdsTile(place)) {
        this.fromRun(place, afterRun);
        afterRun = afterAnchor = place + 2;
      } else if (place >= afterRun && line.isAnchor(place)) {
        this.fromAnchor(place, afterAnchor);
        afterAnchor = place + 1;
      }
    }
  }

  private fromRun(pivot: number, lowest: number): void {
    const { graph, line } = this;
    this.pivot = pivot;
    this.lowest = lowest;
    this.highest = line.length - 1;
    let [node, place] = [graph.backward, pivot];
    for (; line.holdsTile(place); place--) node = childOf(graph, node, line.letters[place] ?? -1);
    if (node === NOWHERE) return;
    this.turn(node, place + 1);
    if (place >= lowest) this.layLeft(node, place);
  }

  private fromAnchor(pivot: number, lowest: number): void {
    const { line } = this;
    this.pivot = this.highest = pivot;
    this.lowest = lowest;
    while (this.highest + 1 < line.length && !line.holdsTile(this.highest + 2)) this.highest++;
    this.layLeft(this.graph.backward, pivot);
  }

  /** Most nodes are dead ends, and this finds that out for less than a call. */
  private leadsOn(node: number, place: number): boolean {
    const { cells, banks } = this.graph;
    return (
      banks > 1 || ((cells[node + 1] ?? 0) & (this.line.allowed[place] ?? 0) & this.rack.playable(0)) !== 0
    );
  }

  private layLeft(node: number, place: number): void {
    const { rack } = this;
    const { cells, banks } = this.graph;
    let children = node + 1 + banks;
    for (let bank = 0; bank < banks; bank++) {
      const letters = cells[node + 1 + bank] ?? 0;
      const allowed = this.line.allowed[place * banks + bank] ?? 0;
      for (let left = letters & allowed & rack.playable(bank); left !== 0; left &= left - 1) {
        const bit = left & -left;
        const letter = letterOf(bank, bit);
        const child = cells[children + countBits(letters & ~-bit)] ?? NOWHERE;
        this.laid[place] = letter;
        rack.take(letter);
        this.turn(child, place);
        if (place > this.lowest && this.leadsOn(child, place - 1)) this.layLeft(child, place - 1);
        rack.putBack(letter);
      }
      children += countBits(letters);
    }
  }

  private turn(backward: number, first: number): void {
    const node = this.graph.cells[backward] ?? NOWHERE;
    if (node === NOWHERE) return;
    this.first = first;
    if (this.graph.cells[node] !== 0) this.scorer.add(this.laid, first, this.pivot);
    if (this.pivot < this.highest && this.leadsOn(node, this.pivot + 1)) this.layRight(node, this.pivot + 1);
  }

  private layRight(node: number, place: number): void {
    const { graph, line, rack } = this;
    const { cells, banks } = graph;
    let children = node + 1 + banks;
    for (let bank = 0; bank < banks; bank++) {
      const letters = cells[node + 1 + bank] ?? 0;
      const allowed = line.allowed[place * banks + bank] ?? 0;
      for (let left = letters & allowed & rack.playable(bank); left !== 0; left &= left - 1) {
        const bit = left & -left;
        const letter = letterOf(bank, bit);
        let child = cells[children + countBits(letters & ~-bit)] ?? NOWHERE;
        let last = place;
        while (child !== NOWHERE && line.letters[last + 1] !== VACANT)
          child = childOf(graph, child, line.letters[++last] ?? -1);
        if (child === NOWHERE) continue;
        this.laid[place] = letter;
        rack.take(letter);
        if (cells[child] !== 0) this.scorer.add(this.laid, this.first, last);
        if (last < this.highest && this.leadsOn(child, last + 1)) this.layRight(child, last + 1);
        rack.putBack(letter);
      }
      children += countBits(letters);
    }
  }
}
