/** What a game's member throws at a script's mistake. The interpreter adds the place. */
export class ScriptFault extends Error {}

export type Value = null | boolean | number | string | Value[] | Thing | Callable;

/** One of the game's objects, as a script holds it. A script reaches it through these methods alone. */
export abstract class Thing {
  abstract get noun(): string;
  abstract show(): string;

  equals(other: Thing): boolean {
    return this === other;
  }

  abstract member(name: string): Value;
  abstract setMember(name: string, value: Value): void;
  abstract item(key: Value): Value;
}

export type Named = readonly (readonly [name: string, value: Value])[];

export class Callable {
  constructor(
    readonly name: string,
    /** It may keep or change `values`. */
    readonly call: (values: Value[], named: Named) => Value,
  ) {}
}

/**
 * A decimal such as `7.0`, which a JavaScript number cannot tell from 7, and which must divide without
 * rounding. Every other decimal is a plain number. A game's members are handed the plain number.
 */
export class WholeDecimal extends Thing {
  constructor(readonly number: number) {
    super();
  }

  get noun(): string {
    return "a number";
  }

  show(): string {
    return `${this.number}.0`;
  }

  member(): never {
    throw new ScriptFault("A number has no members.");
  }

  setMember(): never {
    return this.member();
  }

  item(): never {
    throw new ScriptFault("A number has no items.");
  }
}

export function decimal(number: number): Value {
  return Number.isInteger(number) ? new WholeDecimal(number) : number;
}

export function plain(value: Value): Value {
  return value instanceof WholeDecimal ? value.number : value;
}

/** As in Python, `True` and `False` count as 1 and 0. */
export function numberIn(value: Value): number | undefined {
  if (typeof value === "number") return value;
  if (typeof value === "boolean") return Number(value);
  return value instanceof WholeDecimal ? value.number : undefined;
}

export function nounOf(value: Value): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value !== "object") return `a ${typeof value}`;
  if (Array.isArray(value)) return "a list";
  return value instanceof Thing ? value.noun : "a function";
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function expected(noun: string, value: Value): ScriptFault {
  return new ScriptFault(`Expected ${noun}, but got ${nounOf(value)}.`);
}

export function asInteger(value: Value): number {
  const number = plain(value);
  if (typeof number !== "number") throw expected("a whole number", value);
  if (!Number.isInteger(number)) throw new ScriptFault(`Expected a whole number, but got ${number}.`);
  return number;
}

export function asString(value: Value): string {
  if (typeof value !== "string") throw expected("a string", value);
  return value;
}

export function asList(value: Value): Value[] {
  if (!Array.isArray(value)) throw expected("a list", value);
  return value;
}

/** As `if` sees a value. */
export function isTrue(value: Value): boolean {
  if (typeof value !== "object" || value === null) return Boolean(value);
  return Array.isArray(value) ? value.length > 0 : plain(value) !== 0;
}
