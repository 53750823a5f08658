import type { SyntaxNode } from "@lezer/common";
import type {
  Branch,
  Code,
  Comparator,
  Definition,
  Expression,
  Link,
  NamedArgument,
  Operator,
  Parameter,
  Statement,
  Target,
} from "../code.ts";
import { EXCERPT_REACH, positionIn, quoted } from "../error.ts";
import type { Script } from "../tree.ts";
import { child, type ParsedFile } from "./parsed-file.ts";

/** Turns the syntax of one function into code. Each function inside it gets a reader of its own. */
class FunctionReader {
  private readonly locals = new Set<string>();
  private loops = 0;
  private depth = 0;
  private height = 0;

  constructor(
    private readonly file: ParsedFile,
    /** Where the script's passage starts in the file. */
    private readonly start: number,
  ) {}

  definition(node: SyntaxNode, name: string): Definition {
    const reader = new FunctionReader(this.file, this.start);
    const parameters: Parameter[] = [];
    for (const parameter of child(node, "Parameters").getChildren("Parameter")) {
      const name = this.file.textOf(child(parameter, "Definition"));
      if (reader.locals.has(name))
        throw this.file.error(parameter, `The parameter ${quoted(name)} is repeated.`);
      reader.locals.add(name);
      const fallback = parameter.getChild("Expression");
      parameters.push({
        name,
        at: this.at(parameter),
        ...(fallback && { fallback: this.expression(fallback) }),
      });
    }
    const body: Statement[] =
      node.name === "Lambda"
        ? [["return", this.at(node), reader.operand(node)]]
        : reader.block(child(node, "Block"));
    return { name, parameters, locals: [...reader.locals], height: reader.height, body };
  }

  private at(node: SyntaxNode): number {
    return node.from - this.start;
  }

  private nested<Result>(read: () => Result): Result {
    this.height = Math.max(this.height, ++this.depth);
    const result = read();
    this.depth--;
    return result;
  }

  private block(node: SyntaxNode): Statement[] {
    return this.nested(() => node.getChildren("Statement").map((statement) => this.statement(statement)));
  }

  private loopBody(loop: SyntaxNode): Statement[] {
    this.loops++;
    const body = this.block(child(loop, "Block"));
    this.loops--;
    return body;
  }

  private statement(node: SyntaxNode): Statement {
    const at = this.at(node);
    switch (node.name) {
      case "Assignment": {
        const targets = child(node, "Series").getChildren("Expression");
        return [
          "assign",
          at,
          targets.map((each) => this.target(each)),
          this.series(child(node, "Series", 1)),
        ];
      }
      case "Update": {
        const operator = this.file.textOf(child(node, "UpdateOperator"))[0] as Operator;
        return [
          "update",
          at,
          this.target(child(node, "Expression")),
          operator,
          this.series(child(node, "Series")),
        ];
      }
      case "Return": {
        const series = node.getChild("Series");
        return ["return", at, series ? this.series(series) : ["constant", at, null]];
      }
      case "Break":
      case "Continue": {
        const word = node.name === "Break" ? "break" : "continue";
        if (this.loops === 0) throw this.file.error(node, `"${word}" only works inside a loop.`);
        return [word, at];
      }
      case "While":
        return ["while", at, this.operand(node), this.loopBody(node)];
      case "For": {
        const targets = node.getChildren("Definition").map((each) => this.target(each));
        return ["for", at, targets, this.operand(node), this.loopBody(node)];
      }
      case "If": {
        const blocks = node.getChildren("Block").map((block) => this.block(block));
        const branches = this.operands(node).map((condition, i): Branch => [condition, blocks[i] ?? []]);
        return ["if", at, branches, blocks[branches.length] ?? []];
      }
      case "NamedFunction": {
        const name = child(node, "Definition");
        return [
          "assign",
          at,
          [this.target(name)],
          ["function", at, this.definition(node, this.file.textOf(name))],
        ];
      }
      default:
        return [node.name === "Print" ? "print" : "evaluate", at, this.operand(node)];
    }
  }

  private target(node: SyntaxNode): Target {
    if (node.name === "Member" || node.name === "Index") return this.expression(node) as Target;
    if (node.name !== "Variable" && node.name !== "Definition") {
      const hint = node.name === "Binary" ? ` Names in a function have no hyphens: write "_".` : "";
      throw this.file.error(node, `Only a name, a member or an item of a list can be given a value.${hint}`);
    }
    this.locals.add(this.file.textOf(node));
    return ["variable", this.at(node), this.file.textOf(node)];
  }

  /** Several values with commas between them are a list. */
  private series(node: SyntaxNode): Expression {
    return node.getChild(",") ? ["list", this.at(node), this.operands(node)] : this.operand(node);
  }

  private operand(node: SyntaxNode, index = 0): Expression {
    return this.expression(child(node, "Expression", index));
  }

  private operands(node: SyntaxNode): Expression[] {
    return node.getChildren("Expression").map((each) => this.expression(each));
  }

  private expression(node: SyntaxNode): Expression {
    return this.nested((): Expression => {
      const { file } = this;
      const at = this.at(node);
      switch (node.name) {
        case "Variable":
          return ["variable", at, file.textOf(node)];
        case "Items":
          return ["list", at, this.operands(node)];
        case "Group":
          return this.operand(node);
        case "Member": {
          const name = child(node, "MemberName");
          return ["member", this.at(name), this.operand(node), file.textOf(name)];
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
      const name = label && this.file.textOf(label);
      if (name && named.has(name))
        throw this.file.error(argument, `The argument ${quoted(name)} is repeated.`);
      if (!name && named.size > 0) throw this.file.error(argument, "Named arguments go after the others.");
      if (name) named.set(name, this.operand(argument));
      else values.push(this.operand(argument));
    }
    return ["call", callee[1], callee, values, [...named] satisfies NamedArgument[]];
  }
}

export function readScript(file: ParsedFile, node: SyntaxNode): Script {
  // Enough of the text around it to show its first and last lines.
  const before = file.text.slice(Math.max(0, node.from - EXCERPT_REACH), node.from);
  const start = node.from - before.length + before.lastIndexOf("\n") + 1;
  const [after = ""] = file.text.slice(node.to, node.to + EXCERPT_REACH).split("\n", 1);
  const code: Code = {
    passage: { path: file.path, text: file.text.slice(start, node.to) + after, ...positionIn(file, start) },
    at: node.from - start,
    definition: new FunctionReader(file, start).definition(node, "this function"),
  };
  return { "@func": code };
}
