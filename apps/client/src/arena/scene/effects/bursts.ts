import { Color } from "three";
import { FIRE, type FlareShape, GLOW, RING } from "./flares.ts";

/** Particles that fly apart from one point. A `spark` is a streak along its own path. */
export interface Spray {
  shape: FlareShape | "spark";
  count: number;
  speedMps: number;
  radiusM: number;
  lifeMs: number;
  colour: Color;
}

export type Burst = readonly Spray[];

export const PULSE_TINT = new Color(1, 0.32, 0.8);
export const FIRE_TINT = new Color(1, 0.48, 0.14);
export const HEALTH_TINT = new Color(0.25, 1, 0.55);
export const POWER_TINT = new Color(0.72, 0.56, 1);
const FLASH = new Color(1, 0.84, 0.58);
const DUST = new Color(0.36, 0.3, 0.25);

function one(shape: FlareShape, radiusM: number, lifeMs: number, colour: Color): Spray {
  return { shape, count: 1, speedMps: 0, radiusM, lifeMs, colour };
}

function sparks(count: number, speedMps: number, lifeMs: number, colour: Color): Spray {
  return { shape: "spark", count, speedMps, radiusM: 0.11, lifeMs, colour };
}

function fire(
  count: number,
  speedMps: number,
  radiusM: number,
  lifeMs: number,
  colour: Color = FIRE_TINT,
): Spray {
  return { shape: FIRE, count, speedMps, radiusM, lifeMs, colour };
}

export const BURSTS = {
  muzzle: [one(GLOW, 1.1, 70, FLASH)],
  obstacle: [one(GLOW, 3, 160, FLASH), fire(2, 5, 3, 600, DUST), sparks(3, 24, 350, FLASH)],
  ship: [one(GLOW, 2.1, 130, FLASH), sparks(6, 34, 400, FIRE_TINT)],
  /** For a pulse that reaches 10 m. */
  pulse: [
    one(GLOW, 13, 260, PULSE_TINT),
    one(RING, 12, 480, PULSE_TINT),
    one(RING, 7, 620, PULSE_TINT),
    sparks(22, 46, 450, PULSE_TINT),
  ],
  missile: [
    one(GLOW, 16, 220, FLASH),
    one(RING, 13, 380, FIRE_TINT),
    fire(7, 16, 4.5, 850),
    sparks(24, 55, 700, FLASH),
  ],
  fizzle: [one(GLOW, 6, 180, FLASH), fire(3, 6, 3, 550), sparks(10, 30, 500, FIRE_TINT)],
  smoulder: [fire(1, 2.5, 1.5, 800), sparks(1, 12, 500, FIRE_TINT)],
  /** For a ship of 4 m. */
  wreck: [
    one(GLOW, 44, 450, FLASH),
    one(RING, 52, 1000, FLASH),
    fire(20, 19, 8, 1900),
    sparks(90, 85, 1900, FIRE_TINT),
  ],
  health: [one(RING, 16, 550, HEALTH_TINT), sparks(24, 30, 650, HEALTH_TINT)],
  power: [one(RING, 16, 550, POWER_TINT), sparks(24, 30, 650, POWER_TINT)],
} satisfies Record<string, Burst>;
