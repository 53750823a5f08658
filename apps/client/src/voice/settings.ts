import { z } from "zod";
import { Remembered } from "../shell/remembered.ts";

export const LOUDEST = 2;

export const settings = new Remembered(
  "wardroom.voice",
  z.object({
    pushToTalk: z.boolean().catch(false),
    scope: z.enum(["everyone", "crew"]).catch("everyone"),
    /** By user id. 1 is as loud as they speak. */
    volumes: z.record(z.string(), z.number().min(0).max(LOUDEST).catch(1)).catch({}),
  }),
);
