import {
  COUNTDOWN_MS,
  MAX_HEAT,
  type Mount,
  MOUNTS,
  nth,
  type Station,
  stationOf,
  type Weapon,
} from "@wardroom/physics";
import type { Bridge } from "../bridge.ts";
import type { CameraMode } from "../camera/gallery.ts";
import type { Role } from "../controls/actions.ts";
import type { MatchLink } from "../net/match-link.ts";
import type { Trigger } from "../net/trigger.ts";
import type { Loss } from "./fate.ts";
import { reloadedShare } from "./readiness.ts";
import { type Threat, threatTo } from "./threats.ts";
import { bears, isManned, targetOf } from "./turrets.ts";

export interface Level {
  now: number;
  /** From 0 to 1. */
  share: number;
}

export interface Heat {
  /** From 0 to 1. */
  heat: number;
  overheated: boolean;
}

export interface ShipReading extends Loss {
  hull: Level;
  shield: Level;
}

export interface TurretReading extends Heat {
  mount: Mount;
  /** None while nobody works the turret. */
  weapon: string | undefined;
  /** Whether the target is in its arc. */
  bears: boolean;
}

export interface SlotReading {
  place: number;
  weapon: Weapon;
  ready: boolean;
  ammo: number;
  /** From 0 to 1. */
  reloaded: number;
  /** For want of ammunition or power. */
  starved: boolean;
}

export interface GunReading extends Heat {
  slots: SlotReading[];
}

/** The numbers behind the HUD's words and gauges, at one moment. */
export interface Readout {
  role: Role;
  station: Station | undefined;
  followed: number;
  /** Only a spectator has the choice. */
  camera: CameraMode | undefined;
  notice: string | undefined;
  practice: boolean;
  /** Below zero during the countdown. */
  fightSeconds: number;
  /** Below zero once the bound is closing. */
  boundSeconds: number;
  burning: boolean;
  threat: Threat | undefined;
  ships: ShipReading[];
  power: Level;
  speedMps: Level;
  marked: number | undefined;
  target: number | undefined;
  turrets: TurretReading[];
  gun: GunReading | undefined;
  assist: boolean;
  allStop: boolean;
  steady: boolean;
}

export function readoutOf({ link, role, followed, camera, notice, stick, sight }: Bridge): Readout {
  const { room, clock, space, setup, trigger, seat } = link;
  const { spec } = nth(setup.ships, followed);
  const { position, velocity } = nth(link.poses, followed);
  const seated = seat !== undefined;
  const target = targetOf(link, followed);
  return {
    role,
    station: seated ? stationOf(seat) : undefined,
    followed,
    camera: seated ? undefined : camera,
    notice,
    practice: setup.practice,
    fightSeconds: (clock.shownMs - COUNTDOWN_MS) / 1000,
    boundSeconds: (space.bound.closesAtMs - clock.shownMs) / 1000,
    burning: seated && space.bound.burns(position, spec.radiusM, clock.shownMs),
    threat: seated ? threatTo(link, followed) : undefined,
    ships: setup.ships.map(({ spec }, ship) => {
      const { hull, shield, lostTo, lostBy } = nth(room.state.ships, ship);
      return { hull: level(hull, spec.hull), shield: level(shield, spec.shield), lostTo, lostBy };
    }),
    power: level(Math.max(0, trigger?.supplies.power ?? nth(room.state.ships, followed).power), spec.power),
    speedMps: level(velocity.length(), spec.topSpeedMps),
    marked: link.mark?.ship,
    target,
    turrets: MOUNTS.map((mount) => readTurret(link, followed, mount, target)),
    gun: trigger && readGun(trigger),
    assist: stick.controls.assist,
    allStop: stick.controls.allStop,
    steady: sight.steady,
  };
}

function level(now: number, full: number): Level {
  return { now, share: full > 0 ? Math.min(1, now / full) : 0 };
}

function readTurret(link: MatchLink, ship: number, mount: Mount, target: number | undefined): TurretReading {
  const { weapon, heatPercent, overheated } = nth(link.room.state.ships, ship)[mount];
  return {
    mount,
    weapon: isManned(link, ship, mount) ? link.setup.weapons[weapon]?.name : undefined,
    heat: heatPercent / 100,
    overheated,
    bears: target !== undefined && bears(link, ship, mount, target),
  };
}

function readGun({ gun, slot: ready, supplies }: Trigger): GunReading {
  const slots = gun.slots.map((slot) => {
    const { place, weapon, ammo } = slot;
    const hindrance = gun.hindrance(slot, supplies.power);
    const starved = hindrance === "ammo" || hindrance === "power";
    return { place, weapon, ammo, starved, ready: slot === ready, reloaded: reloadedShare(slot) };
  });
  return { slots, heat: gun.heat / MAX_HEAT, overheated: gun.overheated };
}
