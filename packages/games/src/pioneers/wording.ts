import { listed } from "../phrases.ts";
import type { Names, Tile } from "./box.ts";
import { countOf, type Hand, RESOURCES } from "./hand.ts";

/** "big-city" is "Big City". */
export function titleOf(id: string): string {
  return id.replace(/[-_]+/g, " ").replace(/(^| )\p{L}/gu, (start) => start.toUpperCase());
}

/** "2 wool and 1 ore". */
export function handInWords(hand: Hand, names: Names): string {
  const parts: string[] = [];
  for (const resource of RESOURCES) {
    const count = countOf(hand, resource);
    if (count > 0) parts.push(`${count} ${names[resource]}`);
  }
  return listed(parts);
}

export function tileInWords({ terrain, token }: Tile, names: Names): string {
  return token ? `${names[terrain]} ${token}` : names[terrain];
}
