import type { Passage } from "./error.ts";
import type { Script } from "./tree.ts";

// A parsed function, as plain JSON. Nodes are tuples, to keep a design small. `at` is an offset into its passage.

export type Operator = "+" | "-" | "*" | "/" | "%" | "to";
export type Comparator = "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "not in";

export type Target =
  | [kind: "variable", at: number, name: string]
  | [kind: "member", at: number, owner: Expression, name: string]
  | [kind: "index", at: number, owner: Expression, key: Expression];

export type Link = [at: number, comparator: Comparator, right: Expression];
export type NamedArgument = [name: string, value: Expression];

export type Expression =
  | Target
  | [kind: "constant", at: number, value: null | boolean | number | string]
  | [kind: "decimal", at: number, value: number]
  | [kind: "list", at: number, items: Expression[]]
  | [kind: "call", at: number, callee: Expression, values: Expression[], named: NamedArgument[]]
  | [kind: "function", at: number, definition: Definition]
  | [kind: "not", at: number, operand: Expression]
  | [kind: "sign", at: number, sign: "+" | "-", operand: Expression]
  | [kind: "binary", at: number, operator: Operator, left: Expression, right: Expression]
  | [kind: "and" | "or", at: number, left: Expression, right: Expression]
  | [kind: "compare", at: number, first: Expression, links: Link[]];

export type Branch = [condition: Expression, body: Statement[]];

export type Statement =
  | [kind: "evaluate" | "return" | "print", at: number, value: Expression]
  | [kind: "assign", at: number, targets: Target[], value: Expression]
  | [kind: "update", at: number, target: Target, operator: Operator, value: Expression]
  | [kind: "break" | "continue", at: number]
  | [kind: "while", at: number, condition: Expression, body: Statement[]]
  | [kind: "for", at: number, targets: Target[], items: Expression, body: Statement[]]
  | [kind: "if", at: number, branches: Branch[], otherwise: Statement[]];

export interface Parameter {
  name: string;
  at: number;
  fallback?: Expression;
}

export interface Definition {
  name: string;
  parameters: Parameter[];
  /** Its parameters, then every other name that it assigns to. */
  locals: string[];
  /** How deeply its body nests, which is what a call of it takes of the stack. */
  height: number;
  body: Statement[];
}

export interface Code {
  /** The function's own text, for errors. */
  passage: Passage;
  /** Where its `func` is. */
  at: number;
  definition: Definition;
}

export function codeOf(script: Script): Code {
  return script["@func"] as Code;
}

/** A function's parameters, so that a game can check a hook's before it ever runs. */
export function parametersOf(script: Script): { name: string; optional: boolean }[] {
  return codeOf(script).definition.parameters.map(({ name, fallback }) => ({
    name,
    optional: fallback !== undefined || name === "self",
  }));
}
