import type { Operator } from "../code.ts";
import { charge, chargeList, chargeString, COST } from "./meter.ts";
import { range } from "./sequences.ts";
import { asInteger, decimal, expected, nounOf, numberIn, ScriptFault, type Value } from "./values.ts";

export type Operation = (left: Value, right: Value) => Value;

function isWhole(value: Value): boolean {
  return Number.isInteger(value) || typeof value === "boolean";
}

function checked(number: number): number {
  if (Math.abs(number) > Number.MAX_SAFE_INTEGER) throw new ScriptFault("This number is too large.");
  // Adding 0 turns -0 into 0.
  return number + 0;
}

/** The result is whole if both operands are, and otherwise a decimal. */
function numeric(
  operator: Operator,
  left: Value,
  right: Value,
  work: (a: number, b: number) => number,
): Value {
  const a = numberIn(left);
  const b = numberIn(right);
  if (a === undefined || b === undefined) {
    const mixesText = operator === "+" && (typeof left === "string" || typeof right === "string");
    const reason = `"${operator}" does not work on ${nounOf(left)} and ${nounOf(right)}.`;
    throw new ScriptFault(reason + (mixesText ? " In a function, str() makes a string of any value." : ""));
  }
  const result = checked(work(a, b));
  if (isWhole(left) && isWhole(right)) return Math.floor(result);
  charge(COST.allocation);
  return decimal(result);
}

function nonZero(divisor: number): number {
  if (divisor === 0) throw new ScriptFault("Division by zero.");
  return divisor;
}

/** It has the sign of the divisor, as in Python. */
function remainder(a: number, b: number): number {
  const rest = a % nonZero(b);
  return rest !== 0 && rest < 0 !== b < 0 ? rest + b : rest;
}

function repeated(sequence: string | Value[], count: Value): Value {
  const times = Math.max(0, typeof count === "boolean" ? Number(count) : asInteger(count));
  const length = sequence.length * times;
  if (typeof sequence === "string") {
    chargeString(length);
    return sequence.repeat(times);
  }
  chargeList(length);
  const items: Value[] = [];
  for (let i = 0; i < length; i++) items.push(sequence[i % sequence.length] ?? null);
  return items;
}

function isSequence(value: Value): value is string | Value[] {
  return typeof value === "string" || Array.isArray(value);
}

export function add(left: Value, right: Value): Value {
  if (typeof left === "string" && typeof right === "string") {
    chargeString(left.length + right.length);
    return left + right;
  }
  if (Array.isArray(left) && Array.isArray(right)) {
    chargeList(left.length + right.length);
    return left.concat(right);
  }
  return numeric("+", left, right, (a, b) => a + b);
}

function multiply(left: Value, right: Value): Value {
  if (isSequence(left)) return repeated(left, right);
  if (isSequence(right)) return repeated(right, left);
  return numeric("*", left, right, (a, b) => a * b);
}

export const OPERATIONS: Record<Operator, Operation> = {
  "+": add,
  "-": (left, right) => numeric("-", left, right, (a, b) => a - b),
  "*": multiply,
  "/": (left, right) => numeric("/", left, right, (a, b) => a / nonZero(b)),
  "%": (left, right) => numeric("%", left, right, remainder),
  to: (left, right) => range(asInteger(left), asInteger(right)),
};

/** Applies `change` to a number, which stays whole or decimal. */
export function changed(value: Value, change: (number: number) => number): Value {
  const number = numberIn(value);
  if (number === undefined) throw expected("a number", value);
  return isWhole(value) ? checked(change(number)) : decimal(checked(change(number)));
}
