import type { SyntaxNode } from "@lezer/common";
import { isStructure, parser, type Tree } from "@wardroom/skit";

const INDENT = "  ";
const LITERALS = ["Number", "String", "None"];

/** Rows are spaced, so that a board in the code looks like one. */
function printRow(row: Tree, spaced = true): string {
  return JSON.stringify(spaced && typeof row === "string" ? [...row].join(" ") : row);
}

/** `indent` is that of the line where the value starts. Only a letter's keys share a line. */
function print(tree: Tree, indent: string, key: string): string {
  if (tree === null) return "None";
  const inner = indent + INDENT;
  const block = (items: string[]): string => `\n${items.map((item) => inner + item).join(",\n")}\n${indent}`;
  if (Array.isArray(tree)) return `[${block(tree.map((row: Tree) => printRow(row)))}]`;
  if (!isStructure(tree)) return JSON.stringify(tree);
  const properties = Object.entries(tree).map(([name, value]) => `${name}: ${print(value, inner, name)}`);
  if (properties.length === 0) return "{}";
  return key.length === 1 ? `{ ${properties.join(", ")} }` : `{${block(properties)}}`;
}

function holdsComment(node: SyntaxNode): boolean {
  let found = false;
  node.cursor().iterate(({ name }) => void (found ||= name === "Comment"));
  return found;
}

/** Whether the designer could have written it, so that nothing is lost when it is written again. */
function isPlain(value: SyntaxNode): boolean {
  if (value.name !== "List") return LITERALS.includes(value.name);
  return !holdsComment(value) && value.getChildren("Value").every(isPlain);
}

/** A Skit file without syntax errors, whose keys are changed one at a time. The rest of its text stays as it is. */
export class SkitText {
  /** The references, sums and comments that have been overwritten. */
  readonly lost: string[] = [];

  constructor(public text: string) {}

  /** The values that a path leads through, from the top property's, for as far as this file spells it out. */
  valuesOn(path: readonly string[]): SyntaxNode[] {
    const values: SyntaxNode[] = [];
    let property = parser.parse(this.text).topNode.getChild("Property") ?? undefined;
    for (const key of [...path, undefined]) {
      const value = property?.getChild("Value");
      if (!value) break;
      values.push(value);
      property = value.getChildren("Property").findLast((each) => this.keyOf(each) === key);
    }
    return values;
  }

  replace(value: SyntaxNode, tree: Tree): void {
    if (!isPlain(value)) this.lost.push(this.textOf(value));
    this.splice(value.from, value.to, print(tree, this.indentAt(value.from), this.keyOf(value.parent)));
  }

  /** Row by row if there are as many as before, which keeps the comments between them. */
  replaceRows(list: SyntaxNode, before: readonly Tree[], after: readonly Tree[]): void {
    const rows = list.getChildren("Value");
    if (list.name !== "List" || rows.length !== after.length) return this.replace(list, after);
    for (const [index, row] of [...rows.entries()].reverse()) {
      if (before[index] === after[index]) continue;
      if (!isPlain(row)) this.lost.push(this.textOf(row));
      this.splice(row.from, row.to, printRow(after[index] ?? "", !/^["']\S+$/.test(this.textOf(row))));
    }
  }

  add(structure: SyntaxNode, key: string, tree: Tree): void {
    const last = structure.getChildren("Property").at(-1);
    const outer = this.indentAt(structure.from);
    const isOneLine = !this.textOf(structure).includes("\n");
    const end = structure.from + this.textOf(structure).slice(0, -1).trimEnd().length;
    const hasComma = last && structure.getChildren(",").some(({ from }) => from >= last.to);
    const indent = last && this.startsLine(last.from) ? this.indentAt(last.from) : outer + INDENT;
    const property = `${key}: ${print(tree, indent, key)}${hasComma ? "," : ""}`;
    if (last && isOneLine && !property.includes("\n")) this.splice(end, end, ` ${property}`);
    else this.splice(end, structure.to - 1, `\n${indent}${property}\n${outer}`);
    if (last && !hasComma) this.splice(last.to, last.to, ",");
  }

  /** Removes a value with its key, unless it was worked out by hand or a comment is about it. It says whether it did. */
  remove(value: SyntaxNode): boolean {
    const property = value.parent;
    const isEmpty = /^\{\s*\}$/.test(this.textOf(value));
    if (!property || !(isEmpty || isPlain(value)) || holdsComment(property)) return false;
    const { prevSibling: before, nextSibling: after } = property;
    const isLast = after?.name !== ",";
    const end = isLast ? property.to : after.to;
    const hasRemark = after?.name === "Comment" || /^[^\S\n]*\/\//.test(this.text.slice(end));
    if (!before || before.name === "Comment" || hasRemark) return false;
    const next = isLast ? after : after.nextSibling;
    if (before.name === "{" && next?.name === "}") this.splice(before.to, next.from, "");
    else this.splice(isLast ? before.from : before.to, end, "");
    return true;
  }

  /** A letter's key may be in either case. */
  private keyOf(property: SyntaxNode | null): string {
    const node = property?.getChild("Key");
    const key = node ? this.textOf(node).normalize() : "";
    return key.length === 1 ? key.toUpperCase() : key;
  }

  private textOf({ from, to }: SyntaxNode): string {
    return this.text.slice(from, to);
  }

  private leadOf(offset: number): string {
    return this.text.slice(this.text.lastIndexOf("\n", offset) + 1, offset);
  }

  private startsLine(offset: number): boolean {
    return this.leadOf(offset).trim() === "";
  }

  private indentAt(offset: number): string {
    return this.leadOf(offset).replace(/\S.*/, "");
  }

  private splice(from: number, to: number, insert: string): void {
    this.text = this.text.slice(0, from) + insert + this.text.slice(to);
  }
}
