import type { Fail } from "../../design-values.ts";
import { type Terrain, type Tile, waysToRoll } from "../box.ts";
import { geometryOf } from "../geometry.ts";
import { coastOf } from "../island/harbours.ts";
import type { DrawnHex, Plan } from "./design.ts";
import { hexagon, readMap, TERRAINS } from "./drawn-map.ts";
import type { GameKeys } from "./keys.ts";

const HARBOURS_PER_COAST_EDGE = 0.3;

/** `total` items in the proportions of `items`. What is left over goes to the kinds that rounding cost most. */
function scaled<Item>(items: readonly Item[], total: number): Item[] {
  const shares = [...new Set(items)].map((item) => {
    const exact = (items.filter((each) => each === item).length * total) / items.length;
    return { item, exact, count: Math.floor(exact) };
  });
  const left = total - shares.reduce((sum, { count }) => sum + count, 0);
  for (const share of shares.toSorted((a, b) => (b.exact % 1) - (a.exact % 1)).slice(0, left)) share.count++;
  return shares.flatMap(({ item, count }) => Array<Item>(count).fill(item));
}

/** A small island still has one of each kind, where rounding would leave one out. */
function terrainsFor(mix: GameKeys["board"]["hexes"], total: number): Terrain[] {
  const kinds = TERRAINS.filter((terrain) => mix[terrain] > 0);
  const all = kinds.flatMap((terrain) => Array<Terrain>(mix[terrain]).fill(terrain));
  const terrains = scaled(all, total);
  const whole = total < kinds.length || new Set(terrains).size === kinds.length;
  return whole ? terrains : [...kinds, ...scaled(all, total - kinds.length)];
}

function beginnerTiles(drawn: DrawnHex[], plan: Omit<Plan, "beginner">): Tile[] | null {
  const tiles = drawn.flatMap(({ terrain, token }) => (terrain && token !== null ? { terrain, token } : []));
  const shapeOf = (hexes: DrawnHex[]): string => hexes.map(({ q, r }) => [q, r]).join();
  const alike = (one: unknown[], other: unknown[]): boolean =>
    one.toSorted().join() === other.toSorted().join();
  const [terrains, tokens] = [tiles.map(({ terrain }) => terrain), tiles.flatMap(({ token }) => token || [])];
  const fits =
    shapeOf(drawn) === shapeOf(plan.hexes) && alike(terrains, plan.terrains) && alike(tokens, plan.tokens);
  return fits ? tiles : null;
}

/** `rows` is the map, which `path` leads to. Without them, the island is a hexagon. */
export function planOf(keys: GameKeys, rows: string[] | null, path: string[], fail: Fail): Plan {
  const { board, trade } = keys;
  const ways = waysToRoll(keys.dice);
  function checkToken(token: number, where: PropertyKey[]): void {
    if (!ways[token]) fail(where, `The dice can never roll the token ${token}.`);
    if (token === keys.robber.roll) fail(where, `A ${token} calls the robber, so it cannot be a token.`);
  }

  const hexes = readMap(rows ?? hexagon(board.radius), path, fail);
  for (const { terrain, token } of hexes) if (token !== null && terrain !== "fallow") checkToken(token, path);
  const blanks = hexes.filter(({ terrain }) => terrain === null).length;
  const terrains = terrainsFor(board.hexes, blanks);
  const unnumbered = hexes.filter(({ token }) => token === null).length;
  const needed = unnumbered - terrains.filter((terrain) => terrain === "fallow").length;
  if (terrains.length < blanks || (needed === 0 && !hexes.some(({ token }) => token)))
    fail(blanks > 0 ? ["board", "hexes"] : path, "The island has no hex that yields anything.");

  const { values } = board.tokens;
  if (needed > 0) values.forEach((token, index) => checkToken(token, ["board", "tokens", "values", index]));
  const spiral = rows === null && values.length === needed;

  const { kinds, count } = board.harbours;
  const coast = coastOf(geometryOf(hexes)).length;
  if (count !== null && count > coast / 2)
    fail(["board", "harbours", "count"], `The coast has room for ${coast / 2} harbours.`);
  const length = kinds.length === 0 ? 0 : (count ?? Math.round(coast * HARBOURS_PER_COAST_EDGE));
  const harbours = Array.from({ length }, (_, index) => {
    const resource = kinds[index % kinds.length] ?? "any";
    return { resource, rate: trade[resource === "any" ? "harbour-rate" : "resource-harbour-rate"] };
  });

  const tokens = spiral ? values : scaled(values, needed);
  const plan = { hexes, terrains, tokens, spiral, keepApart: board.tokens["keep-apart"], harbours };
  const beginner = readMap(board["beginner-map"] ?? [], ["board", "beginner-map"], fail);
  return { ...plan, beginner: beginnerTiles(beginner, plan) };
}

/** Whether this many buildings fit however they are placed. Each takes its own corner and those next to it. */
export function isSureToFit({ hexes }: Plan, buildings: number): boolean {
  // The robber must have somewhere to move.
  if (hexes.length < 2) return false;
  const { corners, spots } = geometryOf(hexes);
  const taken = corners.map((corner) => 1 + (spots[corner]?.corners.length ?? 0)).sort((a, b) => b - a);
  return taken.slice(0, buildings - 1).reduce((sum, each) => sum + each, 0) < corners.length;
}
