import { isStructure, type Source, type Tree } from "@wardroom/skit";
import type { Writing } from "../../workshop/designer/use-sketch.ts";
import { keyFor } from "./items.ts";
import { type Edit, edited, isList, itemsOf, readSketch, type Sketch, treeAt } from "./sketch.ts";
import { SpaceText } from "./space-text.ts";

/** Beside a shallow `@extend`, a new structure needs all its keys. The first manner that reads back right is used. */
const MANNERS = ["sparing", "whole"] as const;
type Manner = (typeof MANNERS)[number];

/** Not `dequal`, which is misled by a ship whose key is `constructor`. */
function isSame(one: Tree | undefined, other: Tree | undefined): boolean {
  const inOrder = (_: string, tree: Tree): Tree =>
    isStructure(tree) ? Object.fromEntries(Object.entries(tree).sort(([a], [b]) => (a < b ? -1 : 1))) : tree;
  return JSON.stringify(one, inOrder) === JSON.stringify(other, inOrder);
}

/** Only what differs, so that a move along x leaves alone a sum that gives y. */
function narrowed(design: Tree, { path, value }: Edit): Edit[] {
  const old = treeAt(design, path);
  if (isSame(old, value)) return [];
  if (!isList(old) || !isList(value) || old.length !== value.length) return [{ path, value }];
  return value.flatMap((each, index) => narrowed(design, { path: [...path, index], value: each }));
}

function rewrite(skit: SpaceText, { path, value }: Edit, after: Tree, manner: Manner): void {
  const nodes = skit.valuesOn(path);
  const [node, depth] = [nodes.at(-1), nodes.length - 1];
  const [step, ...rest] = path.slice(depth);
  const whole = (length: number): Tree => treeAt(after, path.slice(0, length)) ?? null;
  if (!node) return;
  if (step === undefined && value === undefined) skit.cut(node);
  else if (step === undefined || value === undefined) skit.replace(node, whole(depth));
  else if (node.name === "List") skit.add(node, undefined, value);
  else if (node.name !== "Structure") skit.replace(node, whole(depth));
  else {
    const isSparing = manner === "sparing" && rest.every((each) => typeof each === "string");
    const added = isSparing ? edited(undefined, { path: rest, value }) : whole(depth + 1);
    skit.add(node, String(step), added ?? null);
  }
}

function withMain([main, ...others]: Source, text: string): Source {
  return main ? [{ ...main, text }, ...others] : [];
}

/** A room holds one item for each key, so a key follows its item's name, unless that would change the design. */
function rekeyed(files: Source, sketch: Sketch, { path: [sort, key, field], value }: Edit): Source {
  const item = itemsOf(sketch).find((each) => each.sort === sort && each.key === key);
  if (!item || field !== "name" || typeof value !== "string") return files;
  const skit = new SpaceText(files[0]?.text ?? "");
  const node = skit.valuesOn(["space", item.sort, item.key])[3];
  if (node) skit.rename(node, keyFor(sketch, item.sort, value, item.key));
  const next = withMain(files, skit.text);
  const contents = (of: Sketch): Tree => itemsOf(of).map(({ values }) => values);
  return isSame(contents(readSketch(next) ?? {}), contents(sketch)) ? next : files;
}

/** Makes the edits in the main file, and leaves the rest of its text. There is none if the result reads otherwise. */
export function writeSketch(files: Source, before: Sketch, edits: readonly Edit[]): Writing | undefined {
  for (const manner of MANNERS) {
    const skit = new SpaceText(files[0]?.text ?? "");
    let design: Tree = { space: before };
    for (const { path, value } of edits) {
      for (const edit of narrowed(design, { path: ["space", ...path], value })) {
        design = edited(design, edit) ?? null;
        rewrite(skit, edit, design, manner);
      }
    }
    const next = withMain(files, skit.text);
    const after = readSketch(next);
    if (after && isSame({ space: after }, design))
      return { files: edits.reduce((each, edit) => rekeyed(each, after, edit), next), lost: skit.lost };
  }
  return undefined;
}
