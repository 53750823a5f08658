import { suggestion } from "@wardroom/skit";
import type { Fail } from "../../design-values.ts";
import type { Terrain } from "../box.ts";
import { RESOURCES } from "../hand.ts";
import type { DrawnHex } from "./design.ts";
import { MAX_RADIUS } from "./keys.ts";

export const TERRAINS: readonly Terrain[] = [...RESOURCES, "fallow"];
const MAX_SPAN = 2 * MAX_RADIUS - 1;
const MAX_HEXES = 3 * MAX_RADIUS * (MAX_RADIUS - 1) + 1;

/** The rows of an island that is all dealt. */
export function hexagon(radius: number): string[] {
  const span = 2 * radius - 1;
  return Array.from({ length: span }, (_, row) =>
    Array<string>(span - Math.abs(row - radius + 1))
      .fill("?")
      .join(),
  );
}

function readHex(words: string, fail: (reason: string) => never): Omit<DrawnHex, "q" | "r"> | undefined {
  if (words === "sea") return undefined;
  if (words === "?") return { terrain: null, token: null };
  const [, word = words, number] = /^(\S+)\s+(\d+)$/.exec(words) ?? [];
  const terrain = TERRAINS.find((each) => each === word);
  if (!terrain) {
    const hint = word === "desert" ? ' The desert is "fallow".' : suggestion(word, [...TERRAINS, "sea"]);
    return fail(
      `"${words}" is no hex. Write "ore 10", "ore", "?", "fallow" or "sea", with commas between.${hint}`,
    );
  }
  if (terrain !== "fallow") return { terrain, token: number ? Number(number) : null };
  return number ? fail('A "fallow" hex has no token.') : { terrain, token: 0 };
}

/** The land of a map whose rows are centred on one another, top row first. */
export function readMap(rows: readonly string[], path: readonly string[], fail: Fail): DrawnHex[] {
  const grid = rows.map((row) => row.toLowerCase().replace(/,$/, "").split(","));
  if (grid.length > MAX_SPAN || grid.some(({ length }) => length > MAX_SPAN))
    fail(path, `A map may have at most ${MAX_SPAN} rows, of at most ${MAX_SPAN} hexes.`);
  const middle = Math.floor(grid.length / 2);
  const width = grid[middle]?.length ?? 0;

  const hexes = grid.flatMap((row, index) => {
    const failHere = (reason: string): never => fail([...path, index], reason);
    if (index > 0 && (row.length - (grid[index - 1]?.length ?? 0)) % 2 === 0)
      failHere('This row does not fit under the last: it needs one hex more or fewer. Pad it with "sea".');
    const r = index - middle;
    // In half-hexes. A middle row of even length has no middle hex, so the whole map moves over by one.
    const left = 1 - row.length + (1 - (width % 2));
    return row.flatMap((words, column) => {
      const hex = readHex(words.trim(), failHere);
      return hex ? { q: (left + 2 * column - r) / 2, r, ...hex } : [];
    });
  });
  return hexes.length > MAX_HEXES ? fail(path, `A map may have at most ${MAX_HEXES} hexes of land.`) : hexes;
}
