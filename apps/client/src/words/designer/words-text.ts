import type { SyntaxNode } from "@lezer/common";
import { isStructure, type Tree } from "@wardroom/skit";
import { block, INDENT, SkitText } from "../../workshop/designer/skit-text.ts";

/** Rows are spaced, so that a board in the code looks like one. */
function printRow(row: Tree, spaced = true): string {
  return JSON.stringify(spaced && typeof row === "string" ? [...row].join(" ") : row);
}

/** Only a letter's keys share a line. */
function print(tree: Tree, indent: string, key: string): string {
  if (tree === null) return "None";
  const inner = indent + INDENT;
  if (Array.isArray(tree))
    return `[${block(
      tree.map((row: Tree) => printRow(row)),
      indent,
    )}]`;
  if (!isStructure(tree)) return JSON.stringify(tree);
  const properties = Object.entries(tree).map(([name, value]) => `${name}: ${print(value, inner, name)}`);
  if (properties.length === 0) return "{}";
  return key.length === 1 ? `{ ${properties.join(", ")} }` : `{${block(properties, indent)}}`;
}

export class WordsText extends SkitText {
  /** Row by row if there are as many as before, which keeps the comments between them. */
  replaceRows(list: SyntaxNode, before: readonly Tree[], after: readonly Tree[]): void {
    const rows = list.getChildren("Value");
    if (list.name !== "List" || rows.length !== after.length) return this.replace(list, after);
    for (const [index, row] of [...rows.entries()].reverse()) {
      if (before[index] === after[index]) continue;
      this.overwrite(row, printRow(after[index] ?? "", !/^["']\S+$/.test(this.textOf(row))));
    }
  }

  protected override print = print;

  /** A letter's key may be in either case. */
  protected override keyOf(property: SyntaxNode | null): string {
    const key = super.keyOf(property);
    return key.length === 1 ? key.toUpperCase() : key;
  }
}
