/** Seats are numbered ship by ship: the pilot, the upper gunner, the lower gunner. */
export const STATIONS = ["pilot", "upper", "lower"] as const;
export type Station = (typeof STATIONS)[number];

export const MOUNTS = ["upper", "lower"] as const;
export type Mount = (typeof MOUNTS)[number];

export const SEATS_PER_SHIP = STATIONS.length;
export const MIN_SHIPS = 2;
export const MAX_SHIPS = 4;

export function seatOf(ship: number, station: Station): number {
  return ship * SEATS_PER_SHIP + STATIONS.indexOf(station);
}

export function shipOf(seat: number): number {
  return Math.floor(seat / SEATS_PER_SHIP);
}

export function stationOf(seat: number): Station {
  return STATIONS[seat % SEATS_PER_SHIP] ?? "pilot";
}
