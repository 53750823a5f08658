/** A parsed `func`. Plain data, which only the interpreter looks into. */
export interface Script {
  readonly "@func": unknown;
}

/** Look keys up with `Object.hasOwn`: `constructor` is an ordinary one. */
export interface Structure {
  readonly [key: string]: Tree;
}

/** A resolved value. It is plain JSON, so it can be compiled in a worker. `None` is `null`. */
export type Tree = null | boolean | number | string | Script | readonly Tree[] | Structure;

export function isScript(tree: unknown): tree is Script {
  return typeof tree === "object" && tree !== null && "@func" in tree;
}

export function isStructure(tree: unknown): tree is Structure {
  return typeof tree === "object" && tree !== null && !Array.isArray(tree) && !isScript(tree);
}

/** As JSON would show it, with each function as `"<func>"`. */
export function printable(tree: Tree): unknown {
  if (isScript(tree)) return "<func>";
  if (typeof tree !== "object" || tree === null) return tree;
  if (!isStructure(tree)) return tree.map(printable);
  return Object.fromEntries(Object.entries(tree).map(([key, value]) => [key, printable(value)]));
}
