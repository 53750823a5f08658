import { MAX_HEAT, ticksIn, type Weapon } from "@wardroom/physics";
import { z } from "zod";
import { type Fail, oneOf, parseKeys } from "../design-values.ts";
import { WEAPON_DIALS } from "./dials.ts";
import { type Entry, NAMES, numbersOn, readKeys } from "./keys.ts";

type EveryDial = typeof WEAPON_DIALS.pulse & typeof WEAPON_DIALS.missile;

export const WEAPON_KINDS = Object.keys(WEAPON_DIALS) as Weapon["kind"][];
const KIND = z.object({ kind: oneOf(WEAPON_KINDS) });

export function readWeapon({ key, given, fallback }: Entry, fail: Fail): Weapon {
  const { kind } = parseKeys(KIND, { ...fallback, ...given }, fail);
  // Each kind reads only the dials that it has.
  const numbers = numbersOn(WEAPON_DIALS[kind] as EveryDial);
  const keys = readKeys(z.object({ ...NAMES, ...KIND.shape, ...numbers }), given, fallback, fail);
  const { name, about, power, ammo, range, speed } = keys;
  const shot = {
    ...{ key, name, about, power, ammo },
    shieldDamage: keys["shield-damage"],
    hullDamage: keys["hull-damage"],
    reloadTicks: ticksIn(keys.reload),
    chargeTicks: ticksIn(keys.charge),
    heat: Math.round((keys.heat * MAX_HEAT) / 100),
  };
  switch (kind) {
    case "beam":
      return { ...shot, kind, rangeM: range };
    case "bolt":
    case "pulse":
      return {
        ...shot,
        kind,
        speedMps: speed,
        lifeMs: Math.round((1000 * range) / speed),
        burstM: kind === "pulse" ? keys.burst : 0,
      };
    case "missile":
      return {
        ...shot,
        kind,
        rangeM: range,
        speedMps: speed,
        lifeMs: 1000 * keys.fuel,
        steerMps2: keys.steering,
      };
  }
}
