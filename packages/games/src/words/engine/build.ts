import { BOARD_SIZE } from "../kit.ts";
import { banksFor, GRAPH_FORMAT, HEADER, letterOf, MARK } from "./graph.ts";
import { layOut } from "./layout.ts";
import { NodeStore } from "./node-store.ts";

export const WORD_LENGTH = { min: 2, max: BOARD_SIZE.max };
/** A letter is a byte while the graph is built. */
const MAX_ALPHABET = 256;
/** Where nothing ranks a list's words, those up to this length count as common. */
const SHORT_WORD = 5;
const END = -1;

export interface Marks {
  common?: Iterable<string>;
  unoffered?: Iterable<string>;
}

/** Stretches of one long text, each with the label of the node that it ends on. No strings, to spare the heap. */
class Paths {
  readonly starts: Int32Array;
  readonly lengths: Uint8Array;
  readonly labels: Int32Array;
  count = 0;

  constructor(
    readonly text: Uint8Array,
    readonly step: 1 | -1,
    capacity: number,
  ) {
    this.starts = new Int32Array(capacity);
    this.lengths = new Uint8Array(capacity);
    this.labels = new Int32Array(capacity);
  }

  add(start: number, length: number, label: number): void {
    this.starts[this.count] = start;
    this.lengths[this.count] = length;
    this.labels[this.count++] = label;
  }
}

/**
 * Stores the tree of some paths, and gives its root. Each node deals its paths into a linked list for each next letter,
 * so nothing is sorted. Every distinct beginning of a path is added to `beginnings`, reversed and labelled with its node.
 */
function storeTree(store: NodeStore, paths: Paths, beginnings?: Paths): number {
  const { banks } = store;
  const { text, step, starts, lengths, labels, count } = paths;
  const next = Int32Array.from({ length: count }, (_, path) => path - 1);
  const levels = Array.from({ length: WORD_LENGTH.max + 1 }, () => ({
    lists: new Int32Array(MAX_ALPHABET).fill(END),
    draft: new Int32Array(1 + banks + MAX_ALPHABET),
  }));

  function storeNode(first: number, depth: number): number {
    const { lists, draft } = levels[depth] as (typeof levels)[number];
    for (let cell = 0; cell <= banks; cell++) draft[cell] = 0;
    for (let path = first; path !== END;) {
      const following = next[path] ?? END;
      if (lengths[path] === depth) draft[0] = labels[path] ?? 0;
      else {
        const letter = text[(starts[path] ?? 0) + depth * step] ?? 0;
        draft[1 + (letter >> 5)] = (draft[1 + (letter >> 5)] ?? 0) | (1 << letter);
        next[path] = lists[letter] ?? END;
        lists[letter] = path;
      }
      path = following;
    }
    let size = 1 + banks;
    for (let bank = 0; bank < banks; bank++) {
      for (let left = draft[1 + bank] ?? 0; left !== 0; left &= left - 1) {
        const letter = letterOf(bank, left & -left);
        draft[size++] = storeNode(lists[letter] ?? END, depth + 1);
        lists[letter] = END;
      }
    }
    const node = store.add(draft, size);
    if (depth > 0) beginnings?.add((starts[first] ?? 0) + depth - 1, depth, node);
    return node;
  }

  return storeNode(count - 1, 0);
}

/** The codes of the letters, in order. */
function alphabetOf(words: readonly string[]): number[] {
  const used = new Uint8Array(2 ** 16);
  for (const word of words) for (let at = 0; at < word.length; at++) used[word.charCodeAt(at)] = 1;
  const codes: number[] = [];
  for (let code = used.indexOf(1); code >= 0; code = used.indexOf(1, code + 1)) codes.push(code);
  if (codes.length > MAX_ALPHABET)
    throw new Error(`It uses ${codes.length} different letters, and the limit is ${MAX_ALPHABET}.`);
  return codes;
}

function pathsOf(words: readonly string[], alphabet: readonly number[], marks: Marks): Paths {
  const common = marks.common && new Set(marks.common);
  const unoffered = new Set(marks.unoffered);
  const letters = new Uint8Array(2 ** 16);
  alphabet.forEach((code, letter) => (letters[code] = letter));
  const text = new Uint8Array(words.reduce((sum, { length }) => sum + length, 0));
  const paths = new Paths(text, 1, words.length);
  let end = 0;
  for (const word of words) {
    const isCommon = common ? common.has(word) : word.length <= SHORT_WORD;
    const label = MARK.word | (isCommon ? MARK.common : 0) | (unoffered.has(word) ? MARK.unoffered : 0);
    paths.add(end, word.length, label);
    for (let at = 0; at < word.length; at++) text[end++] = letters[word.charCodeAt(at)] ?? 0;
  }
  return paths;
}

/** Takes upper-case words in any order, and leaves out those that no board could hold. Marks add no words. */
export function buildGraph(words: Iterable<string>, marks: Marks = {}): SharedArrayBuffer {
  const playable = [...words].filter(({ length }) => length >= WORD_LENGTH.min && length <= WORD_LENGTH.max);
  const alphabet = alphabetOf(playable);
  const store = new NodeStore(banksFor(alphabet.length));
  const paths = pathsOf(playable, alphabet, marks);
  const beginnings = new Paths(paths.text, -1, paths.text.length);
  const roots = { forward: storeTree(store, paths, beginnings), backward: storeTree(store, beginnings) };
  const { buffer, forward, backward } = layOut(store, roots, HEADER.alphabet + alphabet.length);
  const cells = new Int32Array(buffer);
  cells[HEADER.format] = GRAPH_FORMAT;
  cells[HEADER.forward] = forward;
  cells[HEADER.backward] = backward;
  cells[HEADER.letters] = alphabet.length;
  cells.set(alphabet, HEADER.alphabet);
  return buffer;
}
