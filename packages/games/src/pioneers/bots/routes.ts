import { at } from "../geometry.ts";
import { longestRoad } from "../longest-road.ts";
import { harbourAt, type Outlook, yieldAt } from "./outlook.ts";

/** A free corner, and the roads that it takes to get there, nearest first. */
export interface Site {
  corner: number;
  roads: number[];
}

function isOpen({ edition, shared }: Outlook, corner: number): boolean {
  return (
    !shared.spots[corner] && at(edition.geometry.spots, corner).corners.every((other) => !shared.spots[other])
  );
}

function mayPass({ shared, seat }: Outlook, corner: number): boolean {
  return (shared.spots[corner]?.seat ?? seat) === seat;
}

/** The corners that a seat's roads go on from. */
export function networkOf(outlook: Outlook): number[] {
  const { edition, shared, seat } = outlook;
  return edition.geometry.corners.filter(
    (corner) =>
      mayPass(outlook, corner) &&
      [corner, ...at(edition.geometry.spots, corner).edges].some((spot) => shared.spots[spot]?.seat === seat),
  );
}

export function sitesFrom(outlook: Outlook, starts: readonly number[]): Site[] {
  const { edition, shared, skill } = outlook;
  const reached = new Map(starts.map((corner): [number, number[]] => [corner, []]));
  for (const [corner, roads] of reached) {
    if (roads.length >= skill.reach) continue;
    const { edges, corners } = at(edition.geometry.spots, corner);
    edges.forEach((edge, index) => {
      const next = at(corners, index);
      if (!shared.spots[edge] && !reached.has(next) && mayPass(outlook, next))
        reached.set(next, [...roads, edge]);
    });
  }
  const sites: Site[] = [];
  for (const [corner, roads] of reached) if (isOpen(outlook, corner)) sites.push({ corner, roads });
  return sites;
}

export function siteWorth(outlook: Outlook, corner: number): number {
  return yieldAt(outlook, corner) + harbourAt(outlook, corner);
}

/** How long the seat's road would be with these edges. */
function lengthOf(outlook: Outlook, edges: readonly number[]): number {
  const roads = edges.map((edge) => at(outlook.edition.geometry.spots, edge).corners as [number, number]);
  const blocked = new Set<number>();
  for (const ends of roads) for (const end of ends) if (!mayPass(outlook, end)) blocked.add(end);
  return longestRoad(roads, blocked);
}

/** The fewest new roads, up to `most`, that make the seat's road this long. Each tried goes on from the last. */
export function roadsToLength(outlook: Outlook, length: number, most: number): number[] | undefined {
  const { edition, shared, seat } = outlook;
  const own = edition.geometry.edges.filter((edge) => shared.spots[edge]?.seat === seat);
  if (own.length + most < length) return undefined;
  let routes = networkOf(outlook).map((end) => ({ end, roads: [] as number[] }));
  for (let count = 1; count <= most; count++) {
    routes = routes.flatMap(({ end, roads }) => {
      const { edges, corners } = at(edition.geometry.spots, end);
      if (!mayPass(outlook, end)) return [];
      return edges.flatMap((edge, index) =>
        shared.spots[edge] || roads.includes(edge)
          ? []
          : { end: at(corners, index), roads: [...roads, edge] },
      );
    });
    if (own.length + count < length) continue;
    const found = routes.find(({ roads }) => lengthOf(outlook, [...own, ...roads]) >= length);
    if (found) return found.roads;
  }
  return undefined;
}
