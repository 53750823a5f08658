import type { Gun, Slot } from "../gun.ts";
import type { Ship } from "../ship.ts";
import type { Weapon } from "../specs.ts";

const OPEN_FIRE_M = 340;
/** A bolt that flies for longer than this mostly misses. */
const BOLT_SECONDS = 0.5;
const NEAREST_MISSILE_M = 70;

/** How well a weapon suits a ship, or with none, a missile. Zero is not at all. */
function worthOf(weapon: Weapon, distanceM: number, enemy: Ship | undefined): number {
  switch (weapon.kind) {
    case "beam":
      return distanceM < Math.min(weapon.rangeM, OPEN_FIRE_M) ? 2 : 0;
    case "bolt":
      if (distanceM > Math.min((weapon.speedMps * weapon.lifeMs) / 1000, OPEN_FIRE_M)) return 0;
      return distanceM < weapon.speedMps * BOLT_SECONDS ? 3 : 1;
    case "pulse": {
      const reaches = distanceM < (0.6 * weapon.speedMps * weapon.lifeMs) / 1000;
      if (!enemy || !reaches) return 0;
      return enemy.shield > Math.min(weapon.shieldDamage, enemy.spec.shield) / 2 ? 5 : 0.5;
    }
    case "missile":
      if (!enemy || distanceM < NEAREST_MISSILE_M || distanceM > weapon.rangeM) return 0;
      return enemy.shield < weapon.shieldDamage ? 4 : 0.5;
  }
}

export function chooseWeapon(
  gun: Gun,
  power: number,
  distanceM: number,
  enemy: Ship | undefined,
): Slot | undefined {
  let chosen: Slot | undefined;
  let most = 0;
  for (const slot of gun.slots) {
    const hindrance = gun.hindrance(slot, power);
    const soonReady = !hindrance || (hindrance === "reloading" && slot.reloadTicks <= 6);
    const worth = soonReady ? worthOf(slot.weapon, distanceM, enemy) : 0;
    if (worth > most) [chosen, most] = [slot, worth];
  }
  return chosen;
}
