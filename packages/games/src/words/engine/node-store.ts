import { countBits, NOWHERE } from "./graph.ts";

/** 128 MB, over ten times the default list's graph. Only text that is no language comes near it. */
const MAX_CELLS = 2 ** 25;
const FIRST_NODE = NOWHERE + 1;
const FIRST_SIZE = 2 ** 10;

function hashOf(cells: Int32Array, from: number, size: number): number {
  let hash = 0;
  for (let cell = from; cell < from + size; cell++) {
    hash = Math.imul(hash ^ (cells[cell] ?? 0), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** Keeps each distinct node once, which is all that minimising takes when children are added before their parents. */
export class NodeStore {
  cells = new Int32Array(FIRST_SIZE);
  /** A hash table of nodes, never more than half full. */
  private slots = new Int32Array(FIRST_SIZE);
  private count = 0;
  private end = FIRST_NODE;

  constructor(readonly banks: number) {}

  /** Finds or adds the node that is in the first `size` cells of `draft`. */
  add(draft: Int32Array, size: number): number {
    const slot = this.slotFor(draft, 0, size);
    const known = this.slots[slot] ?? NOWHERE;
    if (known !== NOWHERE) return known;
    if (this.end + size > this.cells.length) this.growCells();
    const node = this.end;
    for (let cell = 0; cell < size; cell++) this.cells[this.end++] = draft[cell] ?? 0;
    this.slots[slot] = node;
    if (++this.count * 2 > this.slots.length) this.growSlots();
    return node;
  }

  sizeOf(node: number): number {
    let size = 1 + this.banks;
    for (let bank = 0; bank < this.banks; bank++) size += countBits(this.cells[node + 1 + bank] ?? 0);
    return size;
  }

  private slotFor(source: Int32Array, from: number, size: number): number {
    const { cells, slots } = this;
    for (let probe = hashOf(source, from, size); ; probe++) {
      const slot = probe & (slots.length - 1);
      const node = slots[slot] ?? NOWHERE;
      if (node === NOWHERE) return slot;
      let same = 0;
      while (same < size && cells[node + same] === source[from + same]) same++;
      if (same === size) return slot;
    }
  }

  private growCells(): void {
    if (this.cells.length >= MAX_CELLS) throw new Error("Its words are too many and too unlike each other.");
    const cells = new Int32Array(this.cells.length * 2);
    cells.set(this.cells);
    this.cells = cells;
  }

  private growSlots(): void {
    this.slots = new Int32Array(this.slots.length * 2);
    for (let node = FIRST_NODE; node < this.end; node += this.sizeOf(node))
      this.slots[this.slotFor(this.cells, node, this.sizeOf(node))] = node;
  }
}
