import type { Names, Tile } from "./box.ts";
import { type Hand, RESOURCES } from "./hand.ts";

/** "big-city" is "Big City". */
export function titleOf(id: string): string {
  return id.replace(/[-_]+/g, " ").replace(/(^| )\p{L}/gu, (start) => start.toUpperCase());
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function withArticle(name: string): string {
  return `${/^[aeiou]/i.test(name) ? "an" : "a"} ${name}`;
}

/** "a, b and c". `Intl.ListFormat` would take longer than the rest of a move. */
export function listed(items: readonly string[]): string {
  let text = "";
  items.forEach(
    (item, index) => (text += index === 0 ? item : (index === items.length - 1 ? " and " : ", ") + item),
  );
  return text;
}

/** "2 wool and 1 ore". */
export function handInWords(hand: Hand, names: Names): string {
  const parts: string[] = [];
  for (const resource of RESOURCES)
    if (hand[resource] > 0) parts.push(`${hand[resource]} ${names[resource]}`);
  return listed(parts);
}

export function tileInWords({ terrain, token }: Tile, names: Names): string {
  return token ? `${names[terrain]} ${token}` : names[terrain];
}
