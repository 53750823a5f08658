import { COUNTDOWN_MS, MAX_HEAT, type Mount, MOUNTS, nth, type Station, stationOf } from "@wardroom/physics";
import type { ShipState } from "@wardroom/rooms/protocol";
import type { Bridge } from "../bridge.ts";
import type { Role } from "../controls/keys.ts";

export interface TurretReading {
  mount: Mount;
  /** From 0 to 1. */
  heat: number;
  overheated: boolean;
}

/** The numbers behind the HUD's words and gauges, at one moment. */
export interface Readout {
  role: Role;
  station: Station | undefined;
  followed: number;
  /** Below zero during the countdown. */
  fightSeconds: number;
  /** Below zero once the bound is closing. */
  boundSeconds: number;
  burning: boolean;
  fullHull: number;
  ships: Pick<ShipState, "hull" | "lostTo" | "lostBy">[];
  speedMps: number;
  turrets: TurretReading[];
  weapon: number;
  assist: boolean;
  allStop: boolean;
  steady: boolean;
}

export function readoutOf({ link, role, followed, aimed, stick, sight }: Bridge): Readout {
  const { room, clock, space, trigger, seat } = link;
  const ship = nth(room.state.ships, followed);
  const pose = nth(link.poses, followed);
  return {
    role,
    station: seat === undefined ? undefined : stationOf(seat),
    followed,
    fightSeconds: (clock.shownMs - COUNTDOWN_MS) / 1000,
    boundSeconds: (space.bound.closesAtMs - clock.shownMs) / 1000,
    burning: space.bound.burns(pose.position, nth(link.setup.ships, followed).spec.radiusM, clock.shownMs),
    fullHull: nth(link.setup.ships, followed).spec.hull,
    ships: Array.from(room.state.ships, ({ hull, lostTo, lostBy }) => ({ hull, lostTo, lostBy })),
    speedMps: pose.velocity.length(),
    turrets: trigger
      ? [{ mount: trigger.mount, heat: trigger.gun.heat / MAX_HEAT, overheated: trigger.gun.overheated }]
      : MOUNTS.map((mount) => ({
          mount,
          heat: ship[mount].heatPercent / 100,
          overheated: ship[mount].overheated,
        })),
    weapon: aimed.weapon,
    assist: stick.controls.assist,
    allStop: stick.controls.allStop,
    steady: sight.steady,
  };
}
