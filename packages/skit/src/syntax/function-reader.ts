import type { SyntaxNode } from "@lezer/common";
import type {
  Branch,
  Code,
  Definition,
  Expression,
  Operator,
  Parameter,
  Statement,
  Target,
} from "../code.ts";
import { EXCERPT_REACH, quoted } from "../error.ts";
import type { Script } from "../tree.ts";
import { ExpressionReader } from "./expression-reader.ts";
import { child, type ParsedFile } from "./parsed-file.ts";

/** Turns the syntax of one function into code. Each function inside it gets a reader of its own. */
class FunctionReader extends ExpressionReader {
  private readonly locals = new Set<string>();
  private loops = 0;

  definition(node: SyntaxNode, name: string): Definition {
    const reader = new FunctionReader(this.file, this.start);
    const parameters: Parameter[] = [];
    for (const parameter of child(node, "Parameters").getChildren("Parameter")) {
      const name = this.file.nameOf(child(parameter, "Definition"));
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
          ["function", at, this.definition(node, this.file.nameOf(name))],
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
    this.locals.add(this.file.nameOf(node));
    return ["variable", this.at(node), this.file.nameOf(node)];
  }

  /** Several values with commas between them are a list. */
  private series(node: SyntaxNode): Expression {
    return node.getChild(",") ? ["list", this.at(node), this.operands(node)] : this.operand(node);
  }
}

export function readScript(file: ParsedFile, node: SyntaxNode): Script {
  // Enough of the text around it to show its first and last lines.
  const before = file.text.slice(Math.max(0, node.from - EXCERPT_REACH), node.from);
  const start = node.from - before.length + before.lastIndexOf("\n") + 1;
  const [after = ""] = file.text.slice(node.to, node.to + EXCERPT_REACH).split("\n", 1);
  const code: Code = {
    passage: { path: file.path, text: file.text.slice(start, node.to) + after, ...file.positionOf(start) },
    at: node.from - start,
    definition: new FunctionReader(file, start).definition(node, "this function"),
  };
  return { "@func": code };
}
