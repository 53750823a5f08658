import type { SourceFile } from "../source.ts";
import { isScript, isStructure, type Tree } from "../tree.ts";

/** What a value adds to the expanded size, besides its characters. */
export const VALUE_SIZE = 10;

/** A tree, with what the resolver knows about it. It never changes, so references share it. */
export interface Resolved {
  tree: Tree;
  /** A structure's entries by key, or a list's by index. */
  entries: ReadonlyMap<string, Entry>;
  size: number;
  depth: number;
  /** A number such as `7.0`, which divides without rounding. */
  isDecimal?: boolean;
}

export interface Entry {
  value: Resolved;
  /** Where the author wrote it. The built-in trees have none. */
  origin?: { file: SourceFile; offset: number; key: string };
}

const NO_ENTRIES = new Map<string, Entry>();

export function leaf(tree: Tree): Resolved {
  const characters =
    typeof tree === "string" ? tree.length : isScript(tree) ? JSON.stringify(tree).length : 0;
  return { tree, entries: NO_ENTRIES, size: VALUE_SIZE + characters, depth: 0 };
}

function branch(tree: Tree, entries: ReadonlyMap<string, Entry>): Resolved {
  let size = VALUE_SIZE;
  let depth = 0;
  for (const [key, { value }] of entries) {
    size += value.size + (Array.isArray(tree) ? 0 : key.length);
    depth = Math.max(depth, value.depth);
  }
  return { tree, entries, size, depth: depth + 1 };
}

export function structureOf(entries: ReadonlyMap<string, Entry>): Resolved {
  return branch(Object.fromEntries([...entries].map(([key, { value }]) => [key, value.tree])), entries);
}

export function listOf(items: readonly Entry[]): Resolved {
  const tree = items.map(({ value }) => value.tree);
  return branch(tree, new Map(items.map((item, index) => [String(index), item])));
}

export function builtIn(tree: Tree): Resolved {
  if (typeof tree !== "object" || tree === null || isScript(tree)) return leaf(tree);
  if (!isStructure(tree)) return listOf(tree.map((item) => ({ value: builtIn(item) })));
  return structureOf(new Map(Object.entries(tree).map(([key, value]) => [key, { value: builtIn(value) }])));
}

/** The last place that the author wrote along `path`. */
export function originAt(top: Entry, path: readonly PropertyKey[]): Entry["origin"] {
  let { value, origin } = top;
  for (const key of path) {
    const entry = value.entries.get(String(key));
    if (!entry) break;
    value = entry.value;
    origin = entry.origin ?? origin;
  }
  return origin;
}
