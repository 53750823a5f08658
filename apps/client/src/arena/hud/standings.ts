import { nth } from "@wardroom/physics";
import type { ArenaState, Score } from "@wardroom/rooms/protocol";
import type { Loss } from "./fate.ts";

export interface Standing extends Loss {
  ship: number;
  crew: Score[];
}

/** The longest survivor first, and in each crew whoever did the most damage. */
export function standingsOf({ ships, scores }: ArenaState): Standing[] {
  const players = (JSON.parse(scores) as Score[]).sort((a, b) => b.damage - a.damage);
  const lasted = (ship: number): number => nth(ships, ship).lostAtMs || Number.MAX_SAFE_INTEGER;
  return Array.from(ships, ({ lostTo, lostBy }, ship) => {
    return { ship, lostTo, lostBy, crew: players.filter((score) => score.ship === ship) };
  }).sort((a, b) => lasted(b.ship) - lasted(a.ship));
}

export function accuracyOf({ shots, hits }: Pick<Score, "shots" | "hits">): string {
  return shots === 0 ? "–" : `${Math.round((100 * hits) / shots)}%`;
}
