import type { Operator, Target } from "../code.ts";
import { type Operation, OPERATIONS } from "./arithmetic.ts";
import { linkExpression } from "./expressions.ts";
import { memberOf, setMember } from "./members.ts";
import { COST, meter } from "./meter.ts";
import type { Evaluate, Layout, Scope } from "./scope.ts";
import { extend, itemAt, itemsOf, setItem, unpacked } from "./sequences.ts";
import { asString, type Value } from "./values.ts";

export type Assign = (scope: Scope, value: Value) => void;

/** A member or an item: something inside another value. */
interface Part {
  at: number;
  owner: Evaluate;
  key: Evaluate;
  get: (owner: Value, key: Value) => Value;
  set: (owner: Value, key: Value, value: Value) => void;
}

function linkPart(target: Exclude<Target, { 0: "variable" }>, layout: Layout): Part {
  const at = target[1];
  const owner = linkExpression(target[2], layout);
  layout.steps += 2 * COST.member;
  if (target[0] === "index")
    return { at, owner, key: linkExpression(target[3], layout), get: itemAt, set: setItem };
  const name = target[3];
  return {
    at,
    owner,
    key: () => name,
    get: (subject, key) => memberOf(subject, asString(key)),
    set: (subject, key, value) => setMember(subject, asString(key), value),
  };
}

function linkTarget(target: Target, layout: Layout): Assign {
  layout.steps++;
  if (target[0] === "variable") {
    const slot = layout.slotOf(target[2]);
    return (scope, value) => {
      scope.slots[slot] = value;
    };
  }
  const part = linkPart(target, layout);
  return (scope, value) => {
    const owner = part.owner(scope);
    const key = part.key(scope);
    meter.at = part.at;
    part.set(owner, key, value);
  };
}

/** Several targets unpack the value. */
export function linkTargets(at: number, targets: Target[], layout: Layout): Assign {
  const assigns = targets.map((target) => linkTarget(target, layout));
  if (assigns.length === 1 && assigns[0]) return assigns[0];
  layout.steps += COST.allocation;
  return (scope, value) => {
    meter.at = at;
    unpacked(value, assigns.length).forEach((item, i) => assigns[i]?.(scope, item));
  };
}

/** As in Python, `+=` adds to the list itself, so every name for it sees the change. */
function addInPlace(left: Value, right: Value): Value {
  if (!Array.isArray(left)) return OPERATIONS["+"](left, right);
  extend(left, itemsOf(right));
  return left;
}

/** `target += operand`, which evaluates the target's owner once. */
export function linkUpdate(
  target: Target,
  operator: Operator,
  operand: Evaluate,
  layout: Layout,
): (scope: Scope) => void {
  const operation: Operation = operator === "+" ? addInPlace : OPERATIONS[operator];
  layout.steps += 2;
  const updated = (scope: Scope, old: Value): Value => {
    const value = operand(scope);
    meter.at = target[1];
    return operation(old, value);
  };
  if (target[0] === "variable") {
    const read = linkExpression(target, layout);
    const assign = linkTarget(target, layout);
    return (scope) => assign(scope, updated(scope, read(scope)));
  }
  const part = linkPart(target, layout);
  return (scope) => {
    const owner = part.owner(scope);
    const key = part.key(scope);
    meter.at = part.at;
    part.set(owner, key, updated(scope, part.get(owner, key)));
  };
}
