import { fallbackOf, type Sort, SORTS } from "@wardroom/games/arena";
import { builtIns } from "@wardroom/games/designs";
import {
  compileSource,
  isStructure,
  SkitError,
  type Source,
  type Structure,
  type Tree,
} from "@wardroom/skit";
import { z } from "zod";
import type { Path } from "../../workshop/designer/skit-text.ts";

/** What a design has under `space`. Its values may be beyond their limits. */
export type Sketch = Partial<Record<Sort, Record<string, Structure>>>;

/** With no value, what is at the path is taken out. */
export interface Edit {
  path: Path;
  value: Tree | undefined;
}

/** Some keys of a ship, a weapon, an arena or an obstacle. Those that are `undefined` are taken out. */
export type Patch = Readonly<Record<string, Tree | undefined>>;

/** One ship, weapon or arena. */
export interface Item {
  sort: Sort;
  key: string;
  given: Structure;
  /** With those that it leaves out. */
  values: Structure;
}

const item = z.looseObject({ obstacles: z.array(z.custom(isStructure)).optional() });
const design = z.object({ space: z.partialRecord(z.enum(SORTS), z.record(z.string(), item)) });

/** There is none while the code has a mistake that the designer cannot show. */
export function readSketch(files: Source): Sketch | undefined {
  try {
    const { tree } = compileSource(files, builtIns());
    return design.safeParse(tree).success ? (tree as { space: Sketch }).space : undefined;
  } catch (error) {
    if (error instanceof SkitError) return undefined;
    throw error;
  }
}

export function itemsOf(sketch: Sketch): Item[] {
  return SORTS.flatMap((sort) =>
    Object.entries(sketch[sort] ?? {}).map(([key, given]) => {
      return { sort, key, given, values: { ...fallbackOf(sort, key, given), ...given } };
    }),
  );
}

export function isList(tree: Tree | undefined): tree is readonly Tree[] {
  return Array.isArray(tree);
}

export function treeAt(tree: Tree | undefined, [step, ...rest]: Path): Tree | undefined {
  if (step === undefined) return tree;
  if (isList(tree)) return treeAt(tree[Number(step)], rest);
  return isStructure(tree) && Object.hasOwn(tree, step) ? treeAt(tree[step], rest) : undefined;
}

/** Structures that are missing on the way are made. */
export function edited(tree: Tree | undefined, { path: [step, ...rest], value }: Edit): Tree | undefined {
  if (step === undefined) return value;
  const child = edited(treeAt(tree, [step]), { path: rest, value });
  if (isList(tree)) return tree.toSpliced(Number(step), 1, ...(child === undefined ? [] : [child]));
  const keys = Object.entries({ ...(isStructure(tree) && tree), [step]: child });
  return Object.fromEntries(keys.filter(([, each]) => each !== undefined)) as Structure;
}

export function editsOf(path: Path, patch: Patch): Edit[] {
  return Object.entries(patch).map(([key, value]) => ({ path: [...path, key], value }));
}
