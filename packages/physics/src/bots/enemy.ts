import type { Match } from "../match.ts";
import type { Ship } from "../ship.ts";

export function nearestEnemy(
  match: Match,
  own: Ship,
  suits: (enemy: Ship) => boolean = () => true,
): Ship | undefined {
  let nearest: Ship | undefined;
  let nearestM = Infinity;
  for (const ship of match.ships) {
    const distanceM = ship.craft.body.position.distanceTo(own.craft.body.position);
    if (ship !== own && ship.hull > 0 && distanceM < nearestM && suits(ship)) {
      [nearest, nearestM] = [ship, distanceM];
    }
  }
  return nearest;
}
