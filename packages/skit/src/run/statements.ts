import type { Branch, Expression, Statement, Target } from "../code.ts";
import { linkTargets, linkUpdate } from "./assignments.ts";
import { linkExpression } from "./expressions.ts";
import { charge, COST, meter } from "./meter.ts";
import type { Layout, Scope } from "./scope.ts";
import { itemsOf } from "./sequences.ts";
import { show } from "./text.ts";
import { isTrue, type Value } from "./values.ts";

const BREAK = Symbol("break");
const CONTINUE = Symbol("continue");

/** A value is being returned. With `undefined`, the next statement runs. */
type Outcome = Value | typeof BREAK | typeof CONTINUE | undefined;
type Execute = (scope: Scope) => Outcome;

function pay(at: number, steps: number): void {
  meter.at = at;
  charge(steps);
}

/** A condition pays for itself each time that it is tried. */
function linkCondition(condition: Expression, layout: Layout): (scope: Scope) => boolean {
  const evaluate = linkExpression(condition, layout);
  const [at, steps] = [condition[1], layout.takeSteps()];
  return (scope) => {
    pay(at, steps);
    return isTrue(evaluate(scope));
  };
}

function linkWhile(condition: Expression, statements: Statement[], layout: Layout): Execute {
  const holds = linkCondition(condition, layout);
  const body = linkBlock(statements, layout);
  return (scope) => {
    while (holds(scope)) {
      const outcome = body(scope);
      if (outcome === BREAK) break;
      if (outcome !== undefined && outcome !== CONTINUE) return outcome;
    }
    return undefined;
  };
}

function linkFor(
  at: number,
  targets: Target[],
  source: Expression,
  statements: Statement[],
  layout: Layout,
): Execute {
  const assign = linkTargets(at, targets, layout);
  const steps = layout.takeSteps();
  const body = linkBlock(statements, layout);
  // Linked last, so that its steps are the statement's own.
  const evaluate = linkExpression(source, layout);
  return (scope) => {
    const items = evaluate(scope);
    meter.at = source[1];
    for (const item of itemsOf(items)) {
      pay(at, steps);
      assign(scope, item);
      const outcome = body(scope);
      if (outcome === BREAK) break;
      if (outcome !== undefined && outcome !== CONTINUE) return outcome;
    }
    return undefined;
  };
}

function linkIf(branches: Branch[], otherwise: Statement[], layout: Layout): Execute {
  const choices = branches.map(([condition, body]) => ({
    holds: linkCondition(condition, layout),
    body: linkBlock(body, layout),
  }));
  const last = linkBlock(otherwise, layout);
  return (scope) => {
    for (const { holds, body } of choices) if (holds(scope)) return body(scope);
    return last(scope);
  };
}

function linkStatement(node: Statement, layout: Layout): Execute {
  switch (node[0]) {
    case "evaluate": {
      const evaluate = linkExpression(node[2], layout);
      return (scope) => void evaluate(scope);
    }
    case "return":
      return linkExpression(node[2], layout);
    case "print": {
      const evaluate = linkExpression(node[2], layout);
      return (scope) => {
        const value = evaluate(scope);
        pay(node[1], COST.print);
        scope.host.print(show(value));
        return undefined;
      };
    }
    case "assign": {
      const [, at, targets, value] = node;
      const evaluate = linkExpression(value, layout);
      const assign = linkTargets(at, targets, layout);
      return (scope) => {
        assign(scope, evaluate(scope));
        return undefined;
      };
    }
    case "update": {
      const [, , target, operator, value] = node;
      const update = linkUpdate(target, operator, linkExpression(value, layout), layout);
      return (scope) => {
        update(scope);
        return undefined;
      };
    }
    case "break":
      return () => BREAK;
    case "continue":
      return () => CONTINUE;
    case "while":
      return linkWhile(node[2], node[3], layout);
    case "for":
      return linkFor(node[1], node[2], node[3], node[4], layout);
    case "if":
      return linkIf(node[2], node[3], layout);
  }
}

export function linkBlock(nodes: Statement[], layout: Layout): Execute {
  const statements = nodes.map((node) => ({
    at: node[1],
    execute: linkStatement(node, layout),
    steps: layout.takeSteps(),
  }));
  return (scope) => {
    for (const { at, execute, steps } of statements) {
      pay(at, steps);
      const outcome = execute(scope);
      if (outcome !== undefined) return outcome;
    }
    return undefined;
  };
}
