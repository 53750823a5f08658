import { nth, shipOf, type Station, stationOf } from "@wardroom/physics";

export interface Livery {
  name: string;
  colour: string;
  /** An SVG path in a 16-unit box, so that ships differ by shape as well as by colour. */
  emblem: string;
}

const LIVERIES: readonly Livery[] = [
  { name: "Kestrel", colour: "#ff7a5c", emblem: "M8 1.5 15 14H1z" },
  { name: "Heron", colour: "#5cb8ff", emblem: "M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13z" },
  { name: "Osprey", colour: "#f5d04c", emblem: "M2 2h12v12H2z" },
  { name: "Petrel", colour: "#6fe0a4", emblem: "M8 .5 15.5 8 8 15.5 .5 8z" },
];

export function liveryOf(ship: number): Livery {
  return nth(LIVERIES, ship);
}

export const STATION_NAMES: Readonly<Record<Station, string>> = {
  pilot: "Pilot",
  upper: "Upper gunner",
  lower: "Lower gunner",
};

export function seatName(seat: number): string {
  return `${liveryOf(shipOf(seat)).name} ${STATION_NAMES[stationOf(seat)]}`;
}
