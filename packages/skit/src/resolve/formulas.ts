import type { Operator } from "../code.ts";
import { OPERATIONS } from "../run/arithmetic.ts";
import { decimal, ScriptFault, type Value, WholeDecimal } from "../run/values.ts";
import { isScript, isStructure, type Tree } from "../tree.ts";
import { leaf, listOf, type Resolved } from "./resolved.ts";

export function nounOfTree(tree: Tree): string {
  if (tree === null) return "None";
  if (typeof tree === "boolean") return String(tree);
  if (typeof tree !== "object") return `a ${typeof tree}`;
  return isScript(tree) ? "a function" : isStructure(tree) ? "a structure" : "a list";
}

function operand({ tree, isDecimal }: Resolved, operator: Operator): Value {
  if (typeof tree === "string") return tree;
  if (typeof tree === "number") return isDecimal ? decimal(tree) : tree;
  throw new ScriptFault(`"${operator}" does not work on ${nounOfTree(tree)}.`);
}

/** Arithmetic in the tree is that of functions. It throws a `ScriptFault`. */
export function calculate(operator: Operator, left: Resolved, right: Resolved): Resolved {
  if (operator === "+" && Array.isArray(left.tree) && Array.isArray(right.tree)) {
    return listOf([...left.entries.values(), ...right.entries.values()]);
  }
  const result = OPERATIONS[operator](operand(left, operator), operand(right, operator));
  return result instanceof WholeDecimal ? { ...leaf(result.number), isDecimal: true } : leaf(result as Tree);
}

export function signed(sign: string, value: Resolved): Resolved {
  if (typeof value.tree !== "number")
    throw new ScriptFault(`"${sign}" does not work on ${nounOfTree(value.tree)}.`);
  return sign === "-" ? { ...value, tree: 0 - value.tree } : value;
}
