import { z } from "zod";
import type { Setup } from "../rules.ts";
import { DISCARD_LIMIT, MAX_SEATS, MIN_SEATS, type PioneersOptions, POINTS_TO_WIN } from "./box.ts";
import { MAX_ANSWER_LENGTH, type PioneersAction } from "./view.ts";

const USUAL_SEATS = 4;
const SEATS = `Pioneers is for ${MIN_SEATS} to ${MAX_SEATS} players.`;

export const setupSchema: z.ZodType<Setup<PioneersOptions>> = z.strictObject({
  seats: z.int(SEATS).min(MIN_SEATS, SEATS).max(MAX_SEATS, SEATS).default(USUAL_SEATS),
  options: z
    .strictObject({
      seed: z
        .int()
        .min(0)
        .max(2 ** 31)
        .default(0),
      names: z.enum(["classic", "silicon"]).default("classic"),
      map: z.enum(["beginner", "random"]).optional(),
      tokens: z.enum(["even", "random"]).optional(),
      harbours: z.enum(["fixed", "rotated", "shuffled"]).optional(),
      pointsToWin: z.int().min(POINTS_TO_WIN.min).max(POINTS_TO_WIN.max).optional(),
      discardLimit: z.int().min(DISCARD_LIMIT.min).max(DISCARD_LIMIT.max).optional(),
      friendlyRobber: z.boolean().optional(),
      balancedDice: z.boolean().optional(),
    })
    .prefault({}),
});

const index = z.int().min(0);
const count = index.max(9999).default(0);
/** A resource that is left out is 0. */
const cards = z.strictObject({ lumber: count, brick: count, wool: count, grain: count, ore: count });
const text = z
  .string()
  .max(MAX_ANSWER_LENGTH)
  .regex(/^[^\p{Cc}\p{Co}\p{Cs}]*$/u, "An answer must be one line of plain text.");

export const actionSchema: z.ZodType<PioneersAction> = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal(["roll", "buy", "accept", "decline", "withdraw", "takeBack"]) }),
  z.strictObject({ type: z.literal("build"), piece: index, spot: index }),
  z.strictObject({ type: z.literal("play"), card: index, orSetAside: z.boolean().optional() }),
  z.strictObject({ type: z.literal("answer"), choice: z.union([index, text]) }),
  z.strictObject({ type: z.literal("discard"), cards }),
  z.strictObject({ type: z.literal(["exchange", "offer"]), give: cards, get: cards }),
  z.strictObject({ type: z.literal("trade"), seat: index }),
  z.strictObject({ type: z.literal("end"), autoPass: z.boolean().optional() }),
]);
