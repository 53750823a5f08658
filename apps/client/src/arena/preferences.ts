import { z } from "zod";
import { Remembered } from "../shell/remembered.ts";

export const DIMMEST_HUD = 0.2;
export const QUALITIES = ["automatic", "high", "medium", "low"] as const;

function share(usual: number, least: number = 0): z.ZodType<number> {
  return z.number().min(least).max(1).catch(usual);
}

/** How the arena looks and sounds on this device. */
export const preferences = new Remembered(
  "wardroom:arena",
  z.object({
    hudBrightness: share(0.9, DIMMEST_HUD),
    stars: z.boolean().catch(true),
    quality: z.enum(QUALITIES).catch("automatic"),
    /** The overlay of ping, corrections and frame time. */
    figures: z.boolean().catch(false),
    music: z.boolean().catch(true),
    effectsVolume: share(0.8),
    engineVolume: share(0.6),
    musicVolume: share(0.4),
  }),
);
