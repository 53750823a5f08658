import type { GameKind, Random, Setup } from "@wardroom/games";
import { z } from "zod";
import type { SetupRequest } from "../hosted-room.ts";
import { MAX_TURN_SECONDS } from "../protocol/table.ts";
import { parse } from "../refusal.ts";

const SEEDS = 2 ** 31;

/** The options that every table has. The rest are its game's. */
const tableOptions = z
  .looseObject({ turnSeconds: z.int().min(0).max(MAX_TURN_SECONDS).default(0) })
  .prefault({});

export function splitSetup(kind: GameKind, asked: SetupRequest): { setup: Setup; turnSeconds: number } {
  const { turnSeconds, ...options } = parse(tableOptions, asked.options);
  return { setup: parse(kind.setup, { seats: asked.seats, options }), turnSeconds };
}

/** With every default filled in, and a seed drawn if the game wants one and none is given. */
export function parseTableSetup(kind: GameKind, asked: SetupRequest, random: Random): Setup {
  const options = parse(tableOptions, asked.options);
  if (kind.seeded) options.seed ??= Math.floor(random() * SEEDS);
  const { setup, turnSeconds } = splitSetup(kind, { seats: asked.seats, options });
  return { seats: setup.seats, options: { ...setup.options, turnSeconds } };
}
