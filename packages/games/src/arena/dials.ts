import { MAX_MISSILE_SPEED_MPS, MAX_SHIP_SPEED_MPS, MAX_WEAPON_SLOTS, type Weapon } from "@wardroom/physics";

/** A number in a design, with its limits. The reader enforces them, and the workshop's sliders span them. */
export interface Dial {
  label: string;
  unit: string;
  min: number;
  max: number;
  /** A slider's step. Only where it is `whole` must a design keep to it. */
  step: number;
  whole?: true;
}

export type Dials = Readonly<Record<string, Dial>>;

export function rangeOf({ min, max, unit }: Dial): string {
  return `${min} to ${max}${unit && ` (${unit})`}`;
}

function dial(label: string, unit: string, min: number, max: number, step: number = 1): Dial {
  return { label, unit, min, max, step };
}

function count(label: string, min: number, max: number, step: number = 1): Dial {
  return { label, unit: "", min, max, step, whole: true };
}

/** What one number alone cannot limit. Together with the dials, they keep a design stable and within a tick. */
export const SPACE_LIMITS = {
  /** Ships, weapons or arenas in one design. */
  ofEachSort: 4,
  nameLength: 24,
  aboutLength: 120,
  /** From the engine or the brakes. */
  leastMps2: 8,
  mostMps2: 70,
  /** As written. The next two count copies, and the first of them rocks too. */
  listedObstacles: 60,
  obstacles: 150,
  movingObstacles: 40,
  obstacleSpeedMps: 40,
  startClearingM: 20,
} as const;

export const SHIP_DIALS = {
  // One step at the highest closing speed is 3 m, which must not carry a ship's centre into a wall.
  radius: dial("Radius", "m", 3, 8, 0.1),
  // cannon-es caps a contact's impulse, and could not stop a heavier ship in one step.
  mass: dial("Mass", "kg", 400, 3000, 50),
  engine: dial("Engine", "kN", 5, 150),
  brakes: dial("Brakes", "kN", 5, 150),
  "top-speed": dial("Top speed", "m/s", 40, MAX_SHIP_SPEED_MPS),
  pitch: dial("Pitch", "°/s", 20, 130),
  yaw: dial("Yaw", "°/s", 20, 130),
  roll: dial("Roll", "°/s", 20, 130),
  thrusters: dial("Thrusters", "°/s²", 60, 600, 10),
  hull: count("Hull", 100, 3000, 50),
  shield: count("Shield", 0, 1500, 25),
  "shield-recharge": dial("Shield recharge", "/s", 0, 200),
  power: count("Power", 20, 400, 5),
  "power-recharge": dial("Power recharge", "/s", 2, 100),
  "weapon-slots": count("Weapons in each turret", 1, MAX_WEAPON_SLOTS),
  "upper-lean": dial("Upper turret’s lean", "°", -90, 90),
  "upper-spread": dial("Upper turret’s spread", "°", 30, 135),
  "lower-lean": dial("Lower turret’s lean", "°", -90, 90),
  "lower-spread": dial("Lower turret’s spread", "°", 30, 135),
} satisfies Dials;

const SHOT_DIALS = {
  "shield-damage": count("Damage to a shield", 1, 600),
  "hull-damage": count("Damage to a hull", 0, 400),
  reload: dial("Reload", "s", 0.07, 10, 0.01),
  charge: dial("Charge", "s", 0, 5, 0.1),
  heat: dial("Heat", "%", 0, 100, 0.1),
  power: dial("Power", "", 0, 100),
  ammo: count("Ammunition", 0, 5000),
  range: dial("Range", "m", 50, 800, 10),
};
/** Faster than two ships can part, so that there is always a point to aim at. */
const BOLT_SPEED = dial("Speed", "m/s", 300, 900, 10);

export const WEAPON_DIALS = {
  bolt: { ...SHOT_DIALS, speed: BOLT_SPEED },
  beam: SHOT_DIALS,
  pulse: {
    ...SHOT_DIALS,
    reload: dial("Reload", "s", 0.3, 10, 0.1),
    speed: BOLT_SPEED,
    burst: dial("Burst", "m", 1, 25),
  },
  missile: {
    ...SHOT_DIALS,
    reload: dial("Reload", "s", 2, 20, 0.1),
    charge: dial("Lock", "s", 0.5, 5, 0.1),
    speed: dial("Speed", "m/s", 60, MAX_MISSILE_SPEED_MPS, 5),
    steering: dial("Steering", "m/s²", 20, 300, 5),
    fuel: dial("Fuel", "s", 2, 8, 0.5),
  },
} satisfies Record<Weapon["kind"], Dials>;

export const ARENA_DIALS = {
  // Positions cross the wire as shares of 512 m.
  radius: dial("Radius", "m", 300, 480, 10),
  rocks: count("Scattered rocks", 0, 80),
  "smallest-rock": dial("Smallest rock", "m", 4, 60),
  "largest-rock": dial("Largest rock", "m", 4, 60),
} satisfies Dials;

/** Those in lists, such as `at`, limit each of the three numbers. */
export const OBSTACLE_DIALS = {
  at: dial("Place", "m", -480, 480),
  radius: dial("Radius", "m", 3, 150),
  size: dial("Size", "m", 3, 400),
  turn: dial("Turn", "°", -180, 180),
  copies: count("Copies", 1, 24),
  pivot: dial("Pivot", "m", -480, 480),
  spin: dial("Spin", "°/s", -90, 90),
  slide: dial("Slide", "m", -200, 200),
  period: dial("Period", "s", 2, 60),
} satisfies Dials;
