import type { Match } from "../match.ts";
import type { Ship } from "../ship.ts";

/** The enemy that the crew have marked if it suits, and otherwise the nearest that does. */
export function chooseEnemy(
  match: Match,
  own: Ship,
  suits: (enemy: Ship) => boolean = () => true,
): Ship | undefined {
  let chosen: Ship | undefined;
  let chosenM = Infinity;
  for (const ship of match.ships) {
    const distanceM =
      ship.index === own.marked ? 0 : ship.craft.body.position.distanceTo(own.craft.body.position);
    if (ship !== own && ship.hull > 0 && distanceM < chosenM && suits(ship)) {
      [chosen, chosenM] = [ship, distanceM];
    }
  }
  return chosen;
}
