import type { SyntaxNode } from "@lezer/common";
import { parser, type Tree } from "@wardroom/skit";

export const INDENT = "  ";
const HOLDERS = ["List", "Structure", "Property"];
const LITERALS = ["Number", "String", "None"];

/** Keys, and places in lists. */
export type Path = readonly (string | number)[];

/** The inside of a bracket that opens on a line with this indent, with an item on each line. */
export function block(items: readonly string[], indent: string): string {
  return `\n${items.map((item) => indent + INDENT + item).join(",\n")}\n${indent}`;
}

function holdsComment(node: SyntaxNode): boolean {
  let found = false;
  node.cursor().iterate(({ name }) => void (found ||= name === "Comment"));
  return found;
}

/** Whether the designer could have written it, so that nothing is lost when it is written again. */
function isPlain(value: SyntaxNode): boolean {
  if (value.name === "Signed") return value.lastChild?.name === "Number" && !holdsComment(value);
  if (!HOLDERS.includes(value.name)) return LITERALS.includes(value.name);
  return (
    !holdsComment(value) && [...value.getChildren("Value"), ...value.getChildren("Property")].every(isPlain)
  );
}

/** A Skit file without syntax errors, whose keys are changed one at a time. The rest of its text stays as it is. */
export abstract class SkitText {
  /** The references, sums and comments that have been overwritten. */
  readonly lost: string[] = [];

  constructor(public text: string) {}

  /** The values that a path leads through, from the top property's, for as far as this file spells it out. */
  valuesOn(path: Path): SyntaxNode[] {
    const values: SyntaxNode[] = [];
    let value = parser.parse(this.text).topNode.getChild("Property")?.getChild("Value");
    for (const step of path) {
      if (!value) break;
      values.push(value);
      value = this.childOf(value, step);
    }
    return value ? [...values, value] : values;
  }

  replace(value: SyntaxNode, tree: Tree): void {
    this.overwrite(value, this.print(tree, this.indentAt(value.from), this.keyOf(value.parent)));
  }

  /** Adds a key to a structure, or with no key an item to a list, laid out like the others. */
  add(bracket: SyntaxNode, key: string | undefined, tree: Tree): void {
    const last = bracket.getChildren(key === undefined ? "Value" : "Property").at(-1);
    const outer = this.indentAt(bracket.from);
    const isOneLine = !this.textOf(bracket).includes("\n");
    const end = bracket.from + this.textOf(bracket).slice(0, -1).trimEnd().length;
    const hasComma = last && bracket.getChildren(",").some(({ from }) => from >= last.to);
    const indent = last && this.startsLine(last.from) ? this.indentAt(last.from) : outer + INDENT;
    const item = `${key ? `${key}: ` : ""}${this.print(tree, indent, key ?? "")}${hasComma ? "," : ""}`;
    if (last && isOneLine && !item.includes("\n")) this.splice(end, end, ` ${item}`);
    else this.splice(end, bracket.to - 1, `\n${indent}${item}\n${outer}`);
    if (last && !hasComma) this.splice(last.to, last.to, ",");
  }

  /** Removes a value with its key, unless it was worked out by hand or a comment is about it. It says whether it did. */
  remove(value: SyntaxNode): boolean {
    const property = value.parent;
    const isSpare = value.name === "Structure" ? !value.getChild("Property") : isPlain(value);
    if (!property || !isSpare || holdsComment(property)) return false;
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

  /** Takes out an item of a list, or a value with its key, whatever it holds. The comments around it stay. */
  cut(value: SyntaxNode): void {
    const whole = value.parent?.name === "Property" ? value.parent : value;
    if (!isPlain(whole)) this.lost.push(this.textOf(whole));
    const comma = whole.parent?.getChildren(",").find(({ from }) => from >= whole.to);
    if (comma) this.splice(comma.from, comma.to, "");
    const lead = this.text.slice(0, whole.from).trimEnd().length;
    const isAlone = this.startsLine(whole.from) && /^[^\S\n]*\n/.test(this.text.slice(whole.to));
    const gap = /^[^\S\n]*/.exec(this.text.slice(whole.to))?.[0].length ?? 0;
    this.splice(isAlone ? lead : whole.from, whole.to + (isAlone ? 0 : gap), "");
  }

  rename(value: SyntaxNode, key: string): void {
    const old = value.parent?.getChild("Key");
    if (old) this.splice(old.from, old.to, key);
  }

  /** `indent` is that of the line where the value starts. An item of a list has the key "". */
  protected abstract print(tree: Tree, indent: string, key: string): string;

  protected keyOf(property: SyntaxNode | null): string {
    const node = property?.getChild("Key");
    return node ? this.textOf(node).normalize() : "";
  }

  protected overwrite(value: SyntaxNode, text: string): void {
    if (!isPlain(value)) this.lost.push(this.textOf(value));
    this.splice(value.from, value.to, text);
  }

  private childOf(value: SyntaxNode, step: Path[number]): SyntaxNode | null | undefined {
    if (typeof step === "number") return value.name === "List" ? value.getChildren("Value")[step] : undefined;
    const property = value.getChildren("Property").findLast((each) => this.keyOf(each) === step);
    return property?.getChild("Value");
  }

  protected textOf({ from, to }: SyntaxNode): string {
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

  protected splice(from: number, to: number, insert: string): void {
    this.text = this.text.slice(0, from) + insert + this.text.slice(to);
  }
}
