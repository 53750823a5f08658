import type { Setup } from "@wardroom/games";
import {
  MAX_SHIPS,
  MIN_SHIPS,
  SEATS_PER_SHIP,
  STANDARD_CLOSE_AFTER_SECONDS,
  STANDARD_HULL,
} from "@wardroom/physics";
import { z } from "zod";
import type { SetupRequest } from "../hosted-room.ts";
import { parse } from "../refusal.ts";

const WHOLE_SHIPS = "An arena has 6, 9 or 12 seats: three for each ship.";

const arenaSeats = z
  .int(WHOLE_SHIPS)
  .min(MIN_SHIPS * SEATS_PER_SHIP, WHOLE_SHIPS)
  .max(MAX_SHIPS * SEATS_PER_SHIP, WHOLE_SHIPS)
  .multipleOf(SEATS_PER_SHIP, WHOLE_SHIPS)
  .default(MIN_SHIPS * SEATS_PER_SHIP);

const arenaOptions = z.strictObject({
  hull: z.int().min(1).max(60_000).default(STANDARD_HULL),
  closeAfterSeconds: z.int().min(0).max(3600).default(STANDARD_CLOSE_AFTER_SECONDS),
  /** Whether bots take the empty turrets. An empty pilot's seat always gets one. */
  fillWithBots: z.boolean().default(true),
  /** The first match starts by itself once two people share a ship. */
  startWhenCrewed: z.boolean().default(false),
  /** Fixes the asteroid field. Without it each match has a new one. */
  seed: z.uint32().optional(),
});
export type ArenaOptions = z.output<typeof arenaOptions>;

export function parseArenaSetup({ seats, options }: SetupRequest): Setup<ArenaOptions> {
  return { seats: parse(arenaSeats, seats), options: parse(arenaOptions, options ?? {}) };
}
