import { type Random, shuffled } from "../../random.ts";
import type { Choices, Harbour } from "../box.ts";
import { at, type Geometry } from "../geometry.ts";

/** The edges between land and water, in order round each shore. */
export function coastOf({ hexes, spots }: Geometry): number[] {
  // Each is kept under the corner that it starts at, going clockwise round its hex. No corner starts two.
  const starting = new Map<number, { edge: number; end: number }>();
  for (const { edges, corners } of hexes) {
    edges.forEach((edge, side) => {
      if (at(spots, edge).hexes.length === 1)
        starting.set(at(corners, side), { edge, end: at(corners, (side + 1) % 6) });
    });
  }
  const coast: number[] = [];
  for (let corner of starting.keys()) {
    for (let next = starting.get(corner); next; next = starting.get(corner)) {
      starting.delete(corner);
      coast.push(next.edge);
      corner = next.end;
    }
  }
  return coast;
}

/** Spreads them evenly along the coast, with no corner shared. */
export function placeHarbours(
  kinds: readonly Omit<Harbour, "edge">[],
  geometry: Geometry,
  order: Choices["harbours"],
  random: Random,
): Harbour[] {
  const coast = coastOf(geometry);
  const turn = order === "rotated" ? Math.floor(random() * coast.length) : 0;
  const used = new Set<number>();
  const isFree = (edge: number): boolean =>
    !at(geometry.spots, edge).corners.some((corner) => used.has(corner));
  return (order === "shuffled" ? shuffled(kinds, random) : kinds).flatMap((kind, index) => {
    const ideal = (turn + Math.floor((index * coast.length) / kinds.length)) % coast.length;
    // Where one shore ends and the next begins, the ideal edge can be next to a harbour.
    const edge = coast.slice(ideal).find(isFree) ?? coast.find(isFree);
    if (edge === undefined) return [];
    for (const corner of at(geometry.spots, edge).corners) used.add(corner);
    return { edge, ...kind };
  });
}
