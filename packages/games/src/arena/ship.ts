import { SHIP_LOOKS, type ShipSpec } from "@wardroom/physics";
import { z } from "zod";
import { type Fail, oneOf } from "../design-values.ts";
import { SHIP_DIALS, SPACE_LIMITS } from "./dials.ts";
import { type Entry, NAMES, numbersOn, type Objection, RAD_PER_DEGREE, readKeys } from "./keys.ts";

const SHIP_KEYS = z.object({ ...NAMES, look: oneOf(SHIP_LOOKS), ...numbersOn(SHIP_DIALS) });

export function readShip({ key, given, fallback }: Entry, fail: Fail, object: Objection): ShipSpec {
  const keys = readKeys(SHIP_KEYS, given, fallback, fail);
  const { name, about, look, mass, hull, shield, power } = keys;
  const { leastMps2, mostMps2 } = SPACE_LIMITS;
  for (const part of ["engine", "brakes"] as const) {
    const mps2 = (1000 * keys[part]) / mass;
    if (mps2 >= leastMps2 && mps2 <= mostMps2) continue;
    const least = Math.max(SHIP_DIALS[part].min, Math.ceil((leastMps2 * mass) / 1000));
    const most = Math.min(SHIP_DIALS[part].max, Math.floor((mostMps2 * mass) / 1000));
    object(
      [part in given ? part : "mass"],
      `On a ship of ${mass} kg, the ${part} must give ${least} to ${most} kN, not ${keys[part]}. ` +
        `Every ship has ${leastMps2} to ${mostMps2} m/s².`,
    );
  }
  const radOf = (angle: keyof typeof SHIP_DIALS): number => keys[angle] * RAD_PER_DEGREE;
  return {
    ...{ key, name, about, look, hull, shield, power },
    radiusM: keys.radius,
    massKg: mass,
    engineN: 1000 * keys.engine,
    brakeN: 1000 * keys.brakes,
    topSpeedMps: keys["top-speed"],
    topSpin: { pitch: radOf("pitch"), yaw: radOf("yaw"), roll: radOf("roll") },
    thrusterRadPerS2: radOf("thrusters"),
    shieldPerSecond: keys["shield-recharge"],
    powerPerSecond: keys["power-recharge"],
    weaponSlots: keys["weapon-slots"],
    arcs: {
      upper: { leanRad: radOf("upper-lean"), spreadRad: radOf("upper-spread") },
      lower: { leanRad: radOf("lower-lean"), spreadRad: radOf("lower-spread") },
    },
  };
}
