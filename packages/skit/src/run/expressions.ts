import type { Expression, Link, NamedArgument } from "../code.ts";
import { changed, OPERATIONS } from "./arithmetic.ts";
import { COMPARISONS } from "./comparison.ts";
import { memberOf } from "./members.ts";
import { chargeList, COST, meter } from "./meter.ts";
import type { Evaluate, Layout, Scope } from "./scope.ts";
import { itemAt } from "./sequences.ts";
import { Callable, decimal, expected, isTrue, type Named, type Value } from "./values.ts";

const NONE_NAMED: Named = [];

function evaluateAll(expressions: readonly Evaluate[], scope: Scope): Value[] {
  const values: Value[] = [];
  for (const expression of expressions) values.push(expression(scope));
  return values;
}

/** Evaluates two operands in order, and works on them at `at`. */
function pair(at: number, left: Evaluate, right: Evaluate, work: (a: Value, b: Value) => Value): Evaluate {
  return (scope) => {
    const a = left(scope);
    const b = right(scope);
    meter.at = at;
    return work(a, b);
  };
}

function single(at: number, operand: Evaluate, work: (value: Value) => Value): Evaluate {
  return (scope) => {
    const value = operand(scope);
    meter.at = at;
    return work(value);
  };
}

function linkCall(
  at: number,
  callee: Evaluate,
  positional: Evaluate[],
  named: NamedArgument[],
  layout: Layout,
): Evaluate {
  const labelled = named.map(([name, value]) => [name, linkExpression(value, layout)] as const);
  layout.steps += COST.call + COST.allocation * named.length;
  return (scope) => {
    const callable = callee(scope);
    const values = evaluateAll(positional, scope);
    const options: Named =
      labelled.length === 0 ? NONE_NAMED : labelled.map(([name, value]) => [name, value(scope)]);
    meter.at = at;
    if (!(callable instanceof Callable)) throw expected("a function to call", callable);
    return callable.call(values, options);
  };
}

function linkComparison(first: Evaluate, links: Link[], layout: Layout): Evaluate {
  const chain = links.map(([at, comparator, right]) => ({
    at,
    holds: COMPARISONS[comparator],
    right: linkExpression(right, layout),
  }));
  layout.steps += chain.length;
  return (scope) => {
    let left = first(scope);
    for (const { at, holds, right } of chain) {
      const value = right(scope);
      meter.at = at;
      if (!holds(left, value)) return false;
      left = value;
    }
    return true;
  };
}

export function linkExpression(node: Expression, layout: Layout): Evaluate {
  const link = (inner: Expression): Evaluate => linkExpression(inner, layout);
  layout.steps++;
  switch (node[0]) {
    case "constant":
    case "decimal": {
      const value = node[0] === "decimal" ? decimal(node[2]) : node[2];
      return () => value;
    }
    case "variable": {
      const [, at, name] = node;
      return layout.reader(name, at);
    }
    case "list": {
      const [, at, expressions] = node;
      const items = expressions.map(link);
      return (scope) => {
        meter.at = at;
        chargeList(items.length, 0);
        return evaluateAll(items, scope);
      };
    }
    case "member": {
      const [, at, owner, name] = node;
      layout.steps += COST.member;
      return single(at, link(owner), (value) => memberOf(value, name));
    }
    case "index": {
      const [, at, owner, key] = node;
      return pair(at, link(owner), link(key), itemAt);
    }
    case "call": {
      const [, at, callee, values, named] = node;
      return linkCall(at, link(callee), values.map(link), named, layout);
    }
    case "function":
      return layout.linkFunction(node[2], layout);
    case "not": {
      const operand = link(node[2]);
      return (scope) => !isTrue(operand(scope));
    }
    case "sign": {
      const [, at, sign, operand] = node;
      const factor = sign === "-" ? -1 : 1;
      return single(at, link(operand), (value) => changed(value, (number) => number * factor));
    }
    case "binary": {
      const [, at, operator, left, right] = node;
      return pair(at, link(left), link(right), OPERATIONS[operator]);
    }
    case "and":
    case "or": {
      const [left, right] = [link(node[2]), link(node[3])];
      const decidedBy = node[0] === "or";
      return (scope) => {
        const value = left(scope);
        return isTrue(value) === decidedBy ? value : right(scope);
      };
    }
    case "compare":
      return linkComparison(link(node[2]), node[3], layout);
  }
}
