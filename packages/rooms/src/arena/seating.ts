import { SEATS_PER_SHIP, shipOf } from "@wardroom/physics";
import { EMPTY_SEAT, type SeatRecord } from "../record.ts";

/** Every ship gets a pilot before any gets a gunner. People who shared a device share one seat. */
export function seatCrews(people: readonly SeatRecord[], seats: number): SeatRecord[] {
  const ships = seats / SEATS_PER_SHIP;
  const users = people.filter(
    ({ userId }, at) => people.findIndex((other) => other.userId === userId) === at,
  );
  return Array.from({ length: seats }, (_, seat) => {
    const user = users[(seat % SEATS_PER_SHIP) * ships + shipOf(seat)];
    return user ? { ...user, label: "" } : EMPTY_SEAT;
  });
}
