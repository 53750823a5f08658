import type { Comparator } from "../code.ts";
import { charge, checkNesting, COST } from "./meter.ts";
import { asString, expected, nounOf, numberIn, ScriptFault, Thing, type Value } from "./values.ts";

function equal(left: Value, right: Value, depth = 0): boolean {
  if (typeof left === "string") {
    if (typeof right === "string") charge(Math.min(left.length, right.length) * COST.character);
    return left === right;
  }
  if (left === right) return true;
  if (Array.isArray(left)) {
    return Array.isArray(right) && left.length === right.length && firstDifference(left, right, depth) < 0;
  }
  const number = numberIn(left);
  if (number !== undefined) return number === numberIn(right);
  if (!(left instanceof Thing && right instanceof Thing)) return false;
  charge(COST.member);
  return left.equals(right);
}

/** Among the positions that both lists have, or -1. */
function firstDifference(left: Value[], right: Value[], depth: number): number {
  checkNesting(depth);
  charge(COST.item);
  const length = Math.min(left.length, right.length);
  for (let i = 0; i < length; i++) {
    charge(COST.item);
    if (!equal(left[i] ?? null, right[i] ?? null, depth + 1)) return i;
  }
  return -1;
}

/** Negative if `left` comes first, positive if `right` does. */
export function order(left: Value, right: Value, depth = 0): number {
  const a = numberIn(left);
  const b = numberIn(right);
  if (a !== undefined && b !== undefined) return a - b;
  if (typeof left === "string" && typeof right === "string") {
    return equal(left, right) ? 0 : left < right ? -1 : 1;
  }
  if (!Array.isArray(left) || !Array.isArray(right)) {
    throw new ScriptFault(`Cannot tell which is larger of ${nounOf(left)} and ${nounOf(right)}.`);
  }
  const i = firstDifference(left, right, depth);
  return i < 0 ? left.length - right.length : order(left[i] ?? null, right[i] ?? null, depth + 1);
}

function isIn(value: Value, whole: Value): boolean {
  if (typeof whole === "string") {
    const part = asString(value);
    charge((whole.length + part.length) * COST.item);
    return whole.includes(part);
  }
  if (!Array.isArray(whole)) throw expected(`a list or a string after "in"`, whole);
  for (const item of whole) {
    charge(COST.item);
    if (equal(value, item)) return true;
  }
  return false;
}

export const COMPARISONS: Record<Comparator, (left: Value, right: Value) => boolean> = {
  "==": (left, right) => equal(left, right),
  "!=": (left, right) => !equal(left, right),
  "<": (left, right) => order(left, right) < 0,
  "<=": (left, right) => order(left, right) <= 0,
  ">": (left, right) => order(left, right) > 0,
  ">=": (left, right) => order(left, right) >= 0,
  in: isIn,
  "not in": (left, right) => !isIn(left, right),
};
