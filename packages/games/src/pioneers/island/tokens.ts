import { type Random, shuffled } from "../../random.ts";
import type { Choices, Tile } from "../box.ts";
import type { Plan } from "../design/design.ts";
import { at, type Geometry, type Hex } from "../geometry.ts";

const TRIES_TO_KEEP_APART = 5;
/** How much more an even map cares for a resource's share than for one pair of neighbours. */
const RESOURCE_WEIGHT = 1.5;

export interface Dealing {
  plan: Plan;
  geometry: Geometry;
  /** The tokens are written here. */
  tiles: Tile[];
  /** The hexes that have yet to get one. */
  bare: number[];
  /** By total. */
  ways: number[];
  random: Random;
}

function isHot({ plan, tiles }: Dealing, hex: number): boolean {
  return plan.keepApart.includes(at(tiles, hex).token);
}

function touchesHot(dealing: Dealing, hex: number): boolean {
  return at(dealing.geometry.hexes, hex).neighbours.some((other) => isHot(dealing, other));
}

/** From one of the six corners, anticlockwise and inwards. It says whether that kept the hot tokens apart. */
function laySpiral(dealing: Dealing, corner: number): boolean {
  const { geometry, bare, tiles, plan } = dealing;
  const ring = ({ q, r }: Hex): number => Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
  const angle = ({ x, y }: Hex): number =>
    (Math.round((Math.atan2(-y, x) * 180) / Math.PI) + 720 - 60 * corner) % 360;
  bare
    .map((hex) => ({ hex, place: at(geometry.hexes, hex) }))
    .sort((a, b) => ring(b.place) - ring(a.place) || angle(a.place) - angle(b.place))
    .forEach(({ hex }, index) => (at(tiles, hex).token = at(plan.tokens, index)));
  return !bare.some((hex) => isHot(dealing, hex) && touchesHot(dealing, hex));
}

/** Shuffled so that each terrain comes up at its own even pace. */
function byTurns({ bare, tiles, random }: Dealing): number[] {
  const mixed = shuffled(bare, random);
  const paced = [...new Set(mixed.map((hex) => at(tiles, hex).terrain))].flatMap((terrain) => {
    const hexes = mixed.filter((hex) => at(tiles, hex).terrain === terrain);
    return hexes.map((hex, index) => ({ hex, due: (index + 0.5) / hexes.length }));
  });
  return paced.sort((a, b) => a.due - b.due).map(({ hex }) => hex);
}

/** Hexes fall into three classes, and no two of one class touch. The largest class comes first. */
function byClass({ bare, geometry, random }: Dealing): number[] {
  const classOf = ({ q, r }: Hex): number => (((q - r) % 3) + 3) % 3;
  const mixed = shuffled(bare, random);
  const classes = [0, 1, 2].map((each) => mixed.filter((hex) => classOf(at(geometry.hexes, hex)) === each));
  return classes.sort((a, b) => b.length - a.length).flat();
}

/** Returns the tokens that found no place. */
function layApart(dealing: Dealing, hot: readonly number[], order: readonly number[]): number[] {
  const left = [...hot];
  for (const hex of order) at(dealing.tiles, hex).token = 0;
  for (const hex of order) if (!touchesHot(dealing, hex)) at(dealing.tiles, hex).token = left.pop() ?? 0;
  return left;
}

/** The best and the worst first, each where its neighbours and its resource most lack what it brings. */
function spread({ geometry, tiles, ways, plan }: Dealing, tokens: number[], hexes: number[]): void {
  const mean = plan.tokens.reduce((sum, token) => sum + at(ways, token), 0) / plan.tokens.length;
  const surplus = (token: number): number => (token ? at(ways, token) - mean : 0);
  const byTerrain = new Map<string, number>();
  const note = ({ terrain, token }: Tile): unknown =>
    byTerrain.set(terrain, (byTerrain.get(terrain) ?? 0) + surplus(token));
  tiles.forEach(note);

  for (const token of tokens.sort((a, b) => Math.abs(surplus(b)) - Math.abs(surplus(a)))) {
    const costs = hexes.map((hex) => {
      let around = RESOURCE_WEIGHT * (byTerrain.get(at(tiles, hex).terrain) ?? 0);
      let twins = 0;
      for (const other of at(geometry.hexes, hex).neighbours) {
        around += surplus(at(tiles, other).token);
        twins += Number(at(tiles, other).token === token);
      }
      return around * surplus(token) + mean * twins;
    });
    const tile = at(tiles, at(hexes.splice(costs.indexOf(Math.min(...costs)), 1), 0));
    tile.token = token;
    note(tile);
  }
}

export function layTokens(dealing: Dealing, order: Choices["tokens"]): void {
  const { plan, tiles, bare, random } = dealing;
  const even = order === "even";
  if (
    even &&
    plan.spiral &&
    shuffled([0, 1, 2, 3, 4, 5], random).some((corner) => laySpiral(dealing, corner))
  )
    return;

  const tokens = shuffled(plan.tokens, random);
  const hot = tokens.filter((token) => plan.keepApart.includes(token));
  let homeless = hot;
  for (let tries = 0; tries < TRIES_TO_KEEP_APART && (tries === 0 || homeless.length > 0); tries++)
    homeless = layApart(dealing, hot, even ? byTurns(dealing) : shuffled(bare, random));
  if (homeless.length > 0) homeless = layApart(dealing, hot, byClass(dealing));

  const rest = [...homeless, ...tokens.filter((token) => !hot.includes(token))];
  const hexes = shuffled(bare, random).filter((hex) => at(tiles, hex).token === 0);
  if (even) spread(dealing, rest, hexes);
  else hexes.forEach((hex, index) => (at(tiles, hex).token = at(rest, index)));
}
