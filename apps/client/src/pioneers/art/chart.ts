import {
  at,
  type Dice,
  type Geometry,
  geometryOf,
  type Island,
  type Point,
  type Tile,
} from "@wardroom/games/pioneers";
import { BOAT_REACH, boatArt, piersArt, SAND, SHALLOWS, WAVE } from "./coast.ts";
import { flat } from "./drawing.ts";
import { ROBBER } from "./pieces.ts";
import { type Art, type Bounds, onMap, SIDE, type Stamp } from "./stamp.ts";
import { SKETCHES, TERRAINS, TILE } from "./terrain.ts";
import { type Odds, oddsOf, tokenArt } from "./token.ts";

const ROBBER_ART: Art = { key: "robber", reach: 54, draw: () => ROBBER };
const GLOOM: Art = { key: "gloom", reach: SIDE, draw: () => [flat(TILE, "#14111c59")] };
/** How far below the middle of its hex a token lies. */
const TOKEN_DROP = 19;
const BEACH_WIDTH = 34;
const WAVE_SPACING = 170;

/** Where everything on an island is drawn, for the pictures and for the live board alike. */
export class Chart {
  readonly geometry: Geometry;
  /** The land and the harbours. */
  readonly bounds: Bounds;
  /** The sea, the shore and the harbours, which never change. */
  readonly backdrop: Stamp[];
  private readonly odds: (total: number) => Odds;

  constructor({ cells, harbours }: Pick<Island, "cells" | "harbours">, dice: Dice) {
    this.geometry = geometryOf(cells);
    this.odds = oddsOf(dice);
    const { hexes } = this.geometry;
    const land = hexes.map(onMap);
    const coast = hexes.filter(({ neighbours }) => neighbours.length < 6).map(onMap);
    const moorings = mooringsOf(this.geometry, harbours);
    this.bounds = boundsOf([
      ...land.map((centre) => ({ ...centre, across: 87 + BEACH_WIDTH, down: SIDE + BEACH_WIDTH })),
      ...moorings.map(({ boat }) => ({ ...boat, across: BOAT_REACH, down: BOAT_REACH + 4 })),
    ]);
    this.backdrop = [
      ...stamped(WAVE, wavesAround(this.bounds, land)),
      ...SHALLOWS.flatMap((art) => stamped(art, coast)),
      ...stamped(SAND, land),
      ...moorings.map(({ piers }) => piers),
      ...moorings.map(({ boat }) => boat),
    ];
  }

  centreOf(hex: number): Point {
    return onMap(at(this.geometry.hexes, hex));
  }

  /** The robber's hex lies in shadow. */
  land(tiles: readonly Tile[], robber: number | null, sketched = false): Stamp[] {
    const scenes = sketched ? SKETCHES : TERRAINS;
    const stamps = tiles.map(({ terrain }, hex): Stamp => {
      const art = { key: sketched ? `${terrain}-sketch` : terrain, reach: SIDE, draw: () => scenes[terrain] };
      return { id: `tile-${hex}`, art, ...this.centreOf(hex), manner: "flip" };
    });
    if (robber === null || tiles[robber]?.terrain === "fallow") return stamps;
    return [...stamps, { id: `gloom-${robber}`, art: GLOOM, ...this.centreOf(robber), manner: "fade" }];
  }

  tokenArt(total: number): Art {
    return tokenArt(total, this.odds(total));
  }

  /** An enlarged token grows upwards to stay inside its hex, but downwards from under the robber's feet. */
  tokenPlace(hex: number, robber: number | null, scale: number): Point & { scale: number } {
    const { x, y } = this.centreOf(hex);
    return { x, y: y + TOKEN_DROP + (scale - 1) * (hex === robber ? 22 : -24), scale };
  }

  tokens(tiles: readonly Tile[], robber: number | null, scale: number): Stamp[] {
    return tiles.flatMap(({ token }, hex): Stamp[] => {
      if (token === 0) return [];
      const art = this.tokenArt(token);
      return [{ id: `token-${hex}`, art, ...this.tokenPlace(hex, robber, scale), manner: "flip" }];
    });
  }

  /** It stands on the token's upper rim, clear of the number. */
  robber(hex: number | null): Stamp[] {
    if (hex === null) return [];
    const { x, y } = this.centreOf(hex);
    return [{ id: "robber", art: ROBBER_ART, x: x - 3, y: y - 42, scale: 0.9, manner: "slide" }];
  }
}

function stamped(art: Art, points: Point[]): Stamp[] {
  return points.map((point, index) => ({ id: `${art.key}-${index}`, art, ...point }));
}

function boundsOf(things: (Point & { across: number; down: number })[]): Bounds {
  return {
    left: Math.min(...things.map(({ x, across }) => x - across)),
    right: Math.max(...things.map(({ x, across }) => x + across)),
    top: Math.min(...things.map(({ y, down }) => y - down)),
    bottom: Math.max(...things.map(({ y, down }) => y + down)),
  };
}

function mooringsOf(
  { hexes, spots }: Geometry,
  harbours: Island["harbours"],
): { piers: Stamp; boat: Stamp }[] {
  const berths = harbours.map((harbour) => {
    const edge = at(spots, harbour.edge);
    const [middle, land] = [onMap(edge), onMap(at(hexes, at(edge.hexes, 0)))];
    const seaward = Math.atan2(middle.y - land.y, middle.x - land.x);
    return { harbour, middle, seaward, water: { x: 2 * middle.x - land.x, y: 2 * middle.y - land.y } };
  });
  return berths.map(({ harbour, middle, seaward, water }, index) => {
    // Boats that share a bay are smaller and keep to their own shores.
    const crowded =
      berths.filter((other) => Math.hypot(other.water.x - water.x, other.water.y - water.y) < 1).length > 1;
    const [out, scale] = crowded ? [46, 0.7] : [72, 1];
    const mooring = { x: middle.x + out * Math.cos(seaward), y: middle.y + out * Math.sin(seaward) };
    return {
      piers: {
        id: `piers-${index}`,
        art: piersArt(Math.round((seaward * 180) / Math.PI) + 90, out),
        ...middle,
      },
      boat: { id: `boat-${index}`, art: boatArt(harbour), ...mooring, scale },
    };
  });
}

/** Staggered rows, a little out of line, over the open water that a wide or a tall view shows. */
function wavesAround({ left, top, right, bottom }: Bounds, land: Point[]): Point[] {
  const spacing = Math.max(WAVE_SPACING, (right - left) / 8);
  const waves: Point[] = [];
  for (let row = -2; top + row * spacing < bottom + 2 * spacing; row++) {
    for (let column = -3; left + column * 1.4 * spacing < right + 4 * spacing; column++) {
      const x = left + spacing * (1.4 * column + 0.7 * (row % 2) + 0.25 * Math.sin(7 * row + 3 * column));
      const y = top + spacing * (row + 0.25 * Math.sin(5 * column + 2 * row));
      if (land.every((centre) => Math.hypot(centre.x - x, centre.y - y) > 2.2 * SIDE)) waves.push({ x, y });
    }
  }
  return waves;
}
