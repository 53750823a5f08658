/**
 * A minimised GADDAG in one array of 32-bit cells: a header, the alphabet, and then the nodes.
 *
 * A node is a label, a set of letters (32 to a cell, or "bank"), and one child for each letter of the set.
 * From `forward`, a path spells a word from its start, and the label holds that word's marks.
 * From `backward`, a path spells any part of a word from right to left. If the part can begin a word, the label is the
 * forward node of that beginning, where a search turns round.
 */
export interface Graph {
  cells: Int32Array;
  /** A letter is its index here. */
  alphabet: string;
  banks: number;
  forward: number;
  backward: number;
}

/** Raise it when the layout or the reading of lists changes, so that cached graphs are built again. */
export const GRAPH_FORMAT = 2;
export const HEADER = { format: 0, forward: 1, backward: 2, letters: 3, alphabet: 4 };
export const MARK = { word: 1, common: 2, unoffered: 4 };
/** No node, since the header is there. */
export const NOWHERE = 0;

export function banksFor(letters: number): number {
  return (letters + 31) >> 5;
}

export function graphIn(buffer: SharedArrayBuffer): Graph {
  const cells = new Int32Array(buffer);
  if (cells[HEADER.format] !== GRAPH_FORMAT) throw new Error("That is not a word graph of this release.");
  const letters = cells[HEADER.letters] ?? 0;
  return {
    cells,
    alphabet: String.fromCharCode(...cells.subarray(HEADER.alphabet, HEADER.alphabet + letters)),
    banks: banksFor(letters),
    forward: cells[HEADER.forward] ?? NOWHERE,
    backward: cells[HEADER.backward] ?? NOWHERE,
  };
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The letter that a single bit of a bank stands for. */
export function letterOf(bank: number, bit: number): number {
  return (bank << 5) + 31 - Math.clz32(bit);
}

/** A letter that is not in the alphabet is -1, and leads `NOWHERE`. */
export function childOf({ cells, banks }: Graph, node: number, letter: number): number {
  if (node === NOWHERE || letter < 0) return NOWHERE;
  const bank = letter >> 5;
  const bit = 1 << letter;
  const letters = cells[node + 1 + bank] ?? 0;
  if ((letters & bit) === 0) return NOWHERE;
  let child = node + 1 + banks + countBits(letters & ~-bit);
  for (let earlier = 0; earlier < bank; earlier++) child += countBits(cells[node + 1 + earlier] ?? 0);
  return cells[child] ?? NOWHERE;
}

export function labelOf({ cells }: Graph, node: number): number {
  return node === NOWHERE ? 0 : (cells[node] ?? 0);
}
