import type { SyntaxNode } from "@lezer/common";
import type { Comparator, Definition, Expression, Link, Operator } from "../code.ts";
import { quoted } from "../error.ts";
import { child, type ParsedFile } from "./parsed-file.ts";

/** Turns the syntax of a function's expressions into code, noting how deeply they nest. */
export abstract class ExpressionReader {
  protected height = 0;
  private depth = 0;

  constructor(
    protected readonly file: ParsedFile,
    /** Where the script's passage starts in the file. */
    protected readonly start: number,
  ) {}

  abstract definition(node: SyntaxNode, name: string): Definition;

  protected at(node: SyntaxNode): number {
    return node.from - this.start;
  }

  protected nested<Result>(read: () => Result): Result {
    this.height = Math.max(this.height, ++this.depth);
    const result = read();
    this.depth--;
    return result;
  }

  protected operand(node: SyntaxNode, index = 0): Expression {
    return this.expression(child(node, "Expression", index));
  }

  protected operands(node: SyntaxNode): Expression[] {
    return node.getChildren("Expression").map((each) => this.expression(each));
  }

  protected expression(node: SyntaxNode): Expression {
    return this.nested((): Expression => {
      const { file } = this;
      const at = this.at(node);
      switch (node.name) {
        case "Variable":
          return ["variable", at, file.nameOf(node)];
        case "Items":
          return ["list", at, this.operands(node)];
        case "Group":
          return this.operand(node);
        case "Member": {
          const name = child(node, "MemberName");
          return ["member", this.at(name), this.operand(node), file.nameOf(name)];
        }
        case "Index":
          return ["index", this.at(child(node, "[")), this.operand(node), this.operand(node, 1)];
        case "Call":
          return this.call(node);
        case "Lambda":
          return ["function", at, this.definition(node, "this lambda")];
        case "Unary":
          if (node.getChild("not")) return ["not", at, this.operand(node)];
          return ["sign", at, file.text[node.from] === "-" ? "-" : "+", this.operand(node)];
        case "Binary": {
          const sign = node.getChild("to") ?? child(node, "Operator");
          return [
            "binary",
            this.at(sign),
            file.textOf(sign) as Operator,
            this.operand(node),
            this.operand(node, 1),
          ];
        }
        case "Logic":
          return [node.getChild("and") ? "and" : "or", at, this.operand(node), this.operand(node, 1)];
        case "Comparison":
          return ["compare", at, ...this.chain(node)];
        default:
          return file.isDecimal(node)
            ? ["decimal", at, Number(file.literal(node))]
            : ["constant", at, file.literal(node)];
      }
    });
  }

  /** The grammar nests `a < b < c` to the left, but it means `a < b and b < c`. */
  private chain(node: SyntaxNode): [first: Expression, links: Link[]] {
    if (node.name !== "Comparison") return [this.expression(node), []];
    const [first, links] = this.chain(child(node, "Expression"));
    const sign = child(node, "Comparator");
    const comparator = sign.getChild("not") ? "not in" : (this.file.textOf(sign) as Comparator);
    return [first, [...links, [this.at(sign), comparator, this.operand(node, 1)]]];
  }

  private call(node: SyntaxNode): Expression {
    const callee = this.operand(node);
    const values: Expression[] = [];
    const named = new Map<string, Expression>();
    for (const argument of child(node, "Arguments").getChildren("Argument")) {
      const label = argument.getChild("ArgumentName");
      const name = label && this.file.nameOf(label);
      if (name && named.has(name))
        throw this.file.error(argument, `The argument ${quoted(name)} is repeated.`);
      if (!name && named.size > 0) throw this.file.error(argument, "Named arguments go after the others.");
      if (name) named.set(name, this.operand(argument));
      else values.push(this.operand(argument));
    }
    return ["call", callee[1], callee, values, [...named]];
  }
}
