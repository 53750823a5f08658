import { COOLING_PER_TICK, type ShipSpec, TICK_HZ, type Weapon } from "@wardroom/physics";

/** Something to compare by, of which more is better. */
export interface Figure<Item> {
  label: string;
  unit: string;
  of: (item: Item) => number;
}

export const SHIP_FIGURES: readonly Figure<ShipSpec>[] = [
  { label: "Speed", unit: "m/s", of: ({ topSpeedMps }) => topSpeedMps },
  { label: "Thrust", unit: "m/s²", of: ({ engineN, massKg }) => engineN / massKg },
  { label: "Turning", unit: "°/s", of: ({ topSpin }) => ((topSpin.pitch + topSpin.yaw) * 90) / Math.PI },
  { label: "Hull", unit: "", of: ({ hull }) => hull },
  { label: "Shield", unit: "", of: ({ shield }) => shield },
  { label: "Power", unit: "", of: ({ power }) => power },
];

/** In a long fight, where the turret's cooling can be what sets the pace. */
function shotsPerSecond({ reloadTicks, chargeTicks, heat }: Weapon): number {
  return TICK_HZ / Math.max(reloadTicks + chargeTicks, heat / COOLING_PER_TICK);
}

function rangeOf(weapon: Weapon): number {
  return "rangeM" in weapon ? weapon.rangeM : (weapon.speedMps * weapon.lifeMs) / 1000;
}

export const WEAPON_FIGURES: readonly Figure<Weapon>[] = [
  { label: "To hulls", unit: "/s", of: (weapon) => weapon.hullDamage * shotsPerSecond(weapon) },
  { label: "To shields", unit: "/s", of: (weapon) => weapon.shieldDamage * shotsPerSecond(weapon) },
  { label: "One hit", unit: "", of: ({ hullDamage, shieldDamage }) => Math.max(hullDamage, shieldDamage) },
  { label: "Range", unit: "m", of: rangeOf },
];

export function costOf({ ammo, power }: Weapon): string {
  return `${ammo > 0 ? ammo : "Unlimited"} shot${ammo === 1 ? "" : "s"} · ${power > 0 ? `${power} power each` : "no power"}`;
}
