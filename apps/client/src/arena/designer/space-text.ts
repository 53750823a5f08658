import { isStructure, type Tree } from "@wardroom/skit";
import { block, INDENT, SkitText } from "../../workshop/designer/skit-text.ts";
import { isList } from "./sketch.ts";

/** An obstacle has no key, and takes one line. */
export function print(tree: Tree, indent: string, key: string): string {
  if (tree === null) return "None";
  const inner = indent + INDENT;
  if (isList(tree)) {
    const items = tree.map((item) => print(item, inner, ""));
    return `[${tree.some(isStructure) ? block(items, indent) : items.join(", ")}]`;
  }
  if (!isStructure(tree)) return JSON.stringify(tree);
  const properties = Object.entries(tree).map(([name, value]) => `${name}: ${print(value, inner, name)}`);
  if (properties.length === 0) return "{}";
  return key === "" ? `{ ${properties.join(", ")} }` : `{${block(properties, indent)}}`;
}

export class SpaceText extends SkitText {
  protected override print = print;
}
