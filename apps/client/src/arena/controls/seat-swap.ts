import { MOUNTS, seatOf, shipOf, stationOf } from "@wardroom/physics";
import type { ArenaState } from "@wardroom/rooms/protocol";

/**
 * The seat that the swap key asks for. It accepts an offer, or else withdraws the player's own. Otherwise a
 * gunner asks for the helm, and a pilot for a turret: if possible, one that needs nobody's consent.
 */
export function seatToSwapWith({ swaps, seats }: ArenaState, own: number): number {
  for (const [from, to] of swaps) if (to === own) return Number(from);
  if (swaps.has(String(own))) return own;
  const ship = shipOf(own);
  if (stationOf(own) !== "pilot") return seatOf(ship, "pilot");
  const free = MOUNTS.find((mount) => seats.get(String(seatOf(ship, mount)))?.holder !== "person");
  return seatOf(ship, free ?? "upper");
}

export function otherTurret(own: number): number {
  return seatOf(shipOf(own), stationOf(own) === "upper" ? "lower" : "upper");
}
