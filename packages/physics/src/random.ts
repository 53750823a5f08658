import { nth } from "./numbers.ts";

/** A number from 0 up to, but not including, 1. */
export type Random = () => number;

/** A counter through an integer hash: the same on every JavaScript engine, so a seed can stand for a field. */
export function seededRandom(seed: number): Random {
  let counter = seed | 0;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

export function between(random: Random, min: number, max: number): number {
  return min + random() * (max - min);
}

export function anyOf<Item>(random: Random, items: readonly Item[]): Item {
  return nth(items, Math.floor(random() * items.length));
}
