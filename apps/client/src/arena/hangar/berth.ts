import { loadoutOf, type Mount, nth, shipOf, type ShipSpec, toughened, type Weapon } from "@wardroom/physics";
import type { ArenaOptions, ArenaState, Choices } from "@wardroom/rooms/protocol";
import { useMemo } from "react";
import { type Company, useRoomState } from "../../room/room-state.ts";
import { type ArenaRoom, setupOf } from "../net/arena-room.ts";

/** A ship as it flies now, or as it will in the next match. */
export interface Berth {
  /** Unknown while it is still to be drawn by lot. */
  spec?: ShipSpec;
  loadouts?: Record<Mount, Weapon[]>;
}

export type Picks = Record<"model" | Mount, string>;
type Crewing = Pick<Company, "seats" | "ownSeat" | "hosting">;

export function hasPeople({ seats }: Crewing, ship: number): boolean {
  return seats.some(({ number, holder }) => holder === "person" && shipOf(number) === ship);
}

/** Whether the user picks the ship, for a pilot's seat, or the weapons, for a gunner's. The server has the same rule. */
export function picksFor(company: Crewing, seat: number): boolean {
  const { seats, ownSeat, hosting } = company;
  if (nth(seats, seat).holder === "person") return seat === ownSeat;
  const ship = shipOf(seat);
  return hasPeople(company, ship) ? ownSeat !== undefined && shipOf(ownSeat) === ship : hosting;
}

export function nextBerth({ ships, weapons }: Choices, picks: Picks, crewed: boolean): Berth {
  const spec = ships.find(({ key }) => key === picks.model) ?? (crewed ? ships[0] : undefined);
  if (!spec) return {};
  const carried = (mount: Mount): Weapon[] =>
    loadoutOf(weapons, spec, mount, picks[mount].split(" ")).map((place) => nth(weapons, place));
  return { spec, loadouts: { upper: carried("upper"), lower: carried("lower") } };
}

/** A weapon that the turret already carries changes places with the slot's own. */
export function withWeapon(keys: readonly string[], slot: number, key: string): string[] {
  return keys.map((held, at) => (at === slot ? key : held === key ? nth(keys, slot) : held));
}

function flyingBerths(state: ArenaState): Berth[] {
  const { ships, weapons } = setupOf(state);
  const carried = (places: number[]): Weapon[] => places.map((place) => nth(weapons, place));
  return ships.map(({ spec, loadouts: { upper, lower } }) => ({
    spec,
    loadouts: { upper: carried(upper), lower: carried(lower) },
  }));
}

/** What the room offers, with the ships as tough as its options make them. */
export function useChoices(room: ArenaRoom): Choices {
  const { choices, options } = useRoomState(room, ({ choices, options }) => ({ choices, options }));
  return useMemo(() => {
    const { hull } = JSON.parse(options) as ArenaOptions;
    const offered = JSON.parse(choices) as Choices;
    return { ...offered, ships: offered.ships.map((spec) => toughened(spec, hull)) };
  }, [choices, options]);
}

export function useBerths(room: ArenaRoom, company: Company, choices: Choices): Berth[] {
  const picks = useRoomState(room, ({ ships }) =>
    Array.from(ships, ({ picked, upper, lower }) => ({
      model: picked,
      upper: upper.picked,
      lower: lower.picked,
    })),
  );
  if (company.phase === "playing") return flyingBerths(room.state);
  return picks.map((picked, ship) => nextBerth(choices, picked, hasPeople(company, ship)));
}
