import { asInteger, ScriptFault, type Thing, thingType, type Value } from "@wardroom/skit";
import type { Tile } from "../box.ts";
import { TERRAINS } from "../design/drawn-map.ts";
import { at, CORNER_DIRECTIONS, EDGE_DIRECTIONS, type Spot } from "../geometry.ts";
import { playerAt } from "../play.ts";
import { tileInWords } from "../wording.ts";
import { asOneOf, type Scene } from "./scene.ts";

interface HexAt {
  scene: Scene;
  hex: number;
}

/** A piece in a player's stock, or the one that a build hook is told of. */
interface PieceOf {
  scene: Scene;
  seat: number;
  piece: number;
  spot: number | null;
}

export function hexAt({ edition }: Scene, x: Value, y: Value): number {
  const [q, r] = [asInteger(x), asInteger(y)];
  return edition.geometry.hexes.findIndex((hex) => hex.q === q && hex.r === r);
}

export function spotAt(
  scene: Scene,
  position: Spot["position"],
  x: Value,
  y: Value,
  direction: Value,
): number {
  const hex = scene.edition.geometry.hexes[hexAt(scene, x, y)];
  if (!hex) throw new ScriptFault(`There is no tile at ${asInteger(x)}, ${asInteger(y)}.`);
  const [spots, directions] =
    position === "edge" ? [hex.edges, EDGE_DIRECTIONS] : [hex.corners, CORNER_DIRECTIONS];
  return at(spots, directions.indexOf(asOneOf(direction, directions, `direction of a tile's ${position}`)));
}

/** `x, y, direction`, from the first hex that the spot touches. */
export function coordinatesOf({ edition: { geometry } }: Scene, spot: number): Value[] {
  const { position, hexes } = at(geometry.spots, spot);
  const { q, r, edges, corners } = at(geometry.hexes, at(hexes, 0));
  return [
    q,
    r,
    position === "edge"
      ? at(EDGE_DIRECTIONS, edges.indexOf(spot))
      : at(CORNER_DIRECTIONS, corners.indexOf(spot)),
  ];
}

function tileOf({ scene, hex }: HexAt): Tile {
  return at(scene.state.tiles, hex);
}

function change(place: HexAt, changes: Partial<Tile>): void {
  place.scene.state.tiles[place.hex] = { ...tileOf(place), ...changes };
}

function asToken({ scene }: HexAt, value: Value): number {
  const token = asInteger(value ?? 0);
  const { count, sides } = scene.edition.dice;
  if (token === 0 || (token >= count && token <= count * sides)) return token;
  throw new ScriptFault(`The dice can never roll ${token}. For no token, use 0.`);
}

export const tileType = thingType<HexAt>({
  noun: "a tile",
  show: (place) => tileInWords(tileOf(place), place.scene.edition.names),
  identity: ({ hex }) => hex,
  fields: {
    x: { get: ({ scene, hex }) => at(scene.edition.geometry.hexes, hex).q },
    y: { get: ({ scene, hex }) => at(scene.edition.geometry.hexes, hex).r },
    resource_type: {
      get: (place) => tileOf(place).terrain,
      set: (place, value) => change(place, { terrain: asOneOf(value, TERRAINS, "resource type") }),
    },
    chit_value: {
      get: (place) => tileOf(place).token,
      set: (place, value) => change(place, { token: asToken(place, value) }),
    },
  },
});

export function tileThings(scene: Scene, hexes: readonly number[]): Thing[] {
  return hexes.map((hex) => tileType.of({ scene, hex }));
}

export const pieceType = thingType<PieceOf>({
  noun: "a piece",
  show: ({ scene, piece }) => at(scene.edition.pieces, piece).name,
  identity: ({ seat, piece }) => `${seat} ${piece}`,
  fields: {
    id: { get: ({ scene, piece }) => at(scene.edition.pieces, piece).id },
    name: { get: ({ scene, piece }) => at(scene.edition.pieces, piece).name },
    point_value: { get: ({ scene, piece }) => at(scene.edition.pieces, piece).points },
    base_yield: { get: ({ scene, piece }) => at(scene.edition.pieces, piece).yields },
    position_type: { get: ({ scene, piece }) => at(scene.edition.pieces, piece).position },
    remaining: { get: ({ scene, seat, piece }) => at(playerAt(scene, seat).stock, piece) },
    tiles: {
      get: ({ scene, spot }) => tileThings(scene, scene.edition.geometry.spots[spot ?? -1]?.hexes ?? []),
    },
  },
});
