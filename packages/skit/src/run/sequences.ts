import { charge, chargeList, COST } from "./meter.ts";
import { asInteger, capitalised, expected, nounOf, ScriptFault, Thing, type Value } from "./values.ts";

/** A list itself, or the characters of a string. */
export function itemsOf(value: Value): Value[] {
  if (Array.isArray(value)) return value;
  if (typeof value !== "string") throw expected("a list or a string", value);
  charge(COST.allocation + value.length * COST.item);
  return [...value];
}

export function range(start: number, end: number, step = 1): number[] {
  if (step === 0) throw new ScriptFault("A range cannot go in steps of 0.");
  const length = Math.max(0, Math.ceil((end - start) / step));
  chargeList(length);
  const numbers: number[] = [];
  for (let i = 0; i < length; i++) numbers.push(start + i * step);
  return numbers;
}

function position(owner: Value, length: number, key: Value): number {
  const index = typeof key === "boolean" ? Number(key) : asInteger(key);
  if (index >= -length && index < length) return index < 0 ? index + length : index;
  throw new ScriptFault(`The index ${index} is out of range for ${nounOf(owner)} of length ${length}.`);
}

export function itemAt(owner: Value, key: Value): Value {
  if (owner instanceof Thing) return owner.item(key);
  if (!Array.isArray(owner) && typeof owner !== "string") {
    throw new ScriptFault(`${capitalised(nounOf(owner))} has no items.`);
  }
  const items = itemsOf(owner);
  return items[position(owner, items.length, key)] ?? null;
}

export function setItem(owner: Value, key: Value, value: Value): void {
  if (!Array.isArray(owner))
    throw new ScriptFault(`Only a list's items can be changed, and this is ${nounOf(owner)}.`);
  owner[position(owner, owner.length, key)] = value;
}

export function extend(list: Value[], items: readonly Value[]): void {
  // The items may be the list itself.
  const { length } = items;
  chargeList(list.length + length, length);
  for (let i = 0; i < length; i++) list.push(items[i] ?? null);
}

export function unpacked(value: Value, count: number): Value[] {
  const items = itemsOf(value);
  if (items.length === count) return items.slice();
  throw new ScriptFault(`Expected ${count} values to unpack, but got ${items.length}.`);
}
