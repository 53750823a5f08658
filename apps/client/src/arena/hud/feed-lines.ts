import { type MatchSetup, nth, PICKUP_KINDS } from "@wardroom/physics";
import type { ArenaState } from "@wardroom/rooms/protocol";
import { liveryOf } from "../liveries.ts";

export interface FeedLine {
  /** Whose emblem leads the line. */
  ship: number;
  text: string;
}

const GIFTS = { health: "Hull repaired", power: "Power and ammunition taken aboard" };

export function lossLine({ ships, seats }: ArenaState, { weapons }: MatchSetup, ship: number): FeedLine {
  const { lostTo, lostBy, lostBySeat, lostToWeapon } = nth(ships, ship);
  const { name } = liveryOf(ship);
  if (lostTo === "collision") return { ship, text: `${name} crashed` };
  if (lostTo === "bound") return { ship, text: `${name} burnt in the bound` };
  const seat = seats.get(String(lostBySeat));
  const gunner = seat?.holder === "person" ? seat.name : liveryOf(lostBy).name;
  return { ship: lostBy, text: `${gunner} shot down ${name} · ${nth(weapons, lostToWeapon).name}` };
}

export function pickupLine(pickup: number, ship: number): FeedLine {
  return { ship, text: GIFTS[nth(PICKUP_KINDS, pickup)] };
}
