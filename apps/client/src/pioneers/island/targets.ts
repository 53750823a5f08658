import {
  at,
  CORNER_DIRECTIONS,
  EDGE_DIRECTIONS,
  type Geometry,
  type PioneersBox,
  type Point,
  type Tile,
} from "@wardroom/games/pioneers";
import { distance } from "../../table/screen-space.ts";
import { onMap, SIDE } from "../art/stamp.ts";

/** Something that may be picked now. A hex or a spot is a target at most once. */
export interface Target {
  kind: "hex" | "spot";
  id: number;
  label: string;
  /** The ghost: a piece on a spot, or the robber on a hex. */
  piece?: number;
  robber?: boolean;
  seat: number;
}

/** How far from a spot a pointer may be: in the map's units, or in pixels when that is further. */
const REACH = { mouse: { units: 40, px: 14 }, touch: { units: 60, px: 36 } };

export function keyOf({ kind, id, piece, seat }: Target): string {
  return [kind, id, piece, seat].join("-");
}

export function placeOf({ hexes, spots }: Geometry, { kind, id }: Target): Point {
  return onMap(at<Point>(kind === "hex" ? hexes : spots, id));
}

/** `point` is on the map. */
export function nearestTarget(
  geometry: Geometry,
  targets: readonly Target[],
  point: Point,
  zoom: number,
  pointer: keyof typeof REACH,
): Target | undefined {
  const reach = Math.max(REACH[pointer].units, REACH[pointer].px / zoom);
  const under = geometry.hexes.map((hex) => distance(onMap(hex), point));
  // A hex is picked only from inside it: a tap on the robber's own hex does not mean the one next door.
  const toOwnHex = Math.min(...under, Math.max(SIDE, reach));
  return targets
    .map((target) => ({ target, away: distance(placeOf(geometry, target), point) }))
    .filter(({ target, away }) => away <= (target.kind === "hex" ? toOwnHex : reach))
    .sort((one, other) => one.away - other.away)[0]?.target;
}

/** Such as "Settlement at ore 10, wool 2". */
export function nameOf(
  target: Target,
  geometry: Geometry,
  tiles: readonly Tile[],
  { names, island }: PioneersBox,
): string {
  const tileName = (hex: number): string => {
    const { terrain, token } = at(tiles, hex);
    return token === 0 ? names[terrain] : `${names[terrain]} ${token}`;
  };
  if (target.kind === "hex") return `${target.label} at ${tileName(target.id)}`;

  const { hexes, position, edges } = at(geometry.spots, target.id);
  const parts = hexes.map(tileName);
  if (hexes.length === 1) {
    const hex = at(geometry.hexes, at(hexes, 0));
    const [ring, directions] =
      position === "edge" ? [hex.edges, EDGE_DIRECTIONS] : [hex.corners, CORNER_DIRECTIONS];
    parts.push(`${at(directions, ring.indexOf(target.id))} coast`);
  }
  const harbour = island.harbours.find(({ edge }) => edges.includes(edge));
  if (harbour) {
    const wanted = harbour.resource === "any" ? "" : `${names[harbour.resource]} `;
    parts.push(`${harbour.rate}:1 ${wanted}${names.harbour}`);
  }
  return `${target.label} at ${parts.join(", ")}`;
}
