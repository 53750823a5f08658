import { at, type Geometry, type Point } from "@wardroom/games/pioneers";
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

/** The index of the nearest target that lies in a direction from another. Straying to the side counts double. */
export function targetToward(
  geometry: Geometry,
  targets: readonly Target[],
  from: number,
  direction: Point,
): number | undefined {
  const start = placeOf(geometry, at(targets, from));
  return targets
    .map((target, index) => {
      const place = placeOf(geometry, target);
      const [x, y] = [place.x - start.x, place.y - start.y];
      const ahead = x * direction.x + y * direction.y;
      return { index, ahead, cost: ahead + 2 * Math.abs(x * direction.y - y * direction.x) };
    })
    .filter(({ ahead }) => ahead > 1)
    .sort((one, other) => one.cost - other.cost)[0]?.index;
}
