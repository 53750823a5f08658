import { setImmediate as nextTurn, setTimeout as pause } from "node:timers/promises";
import type { Refusal } from "@wardroom/rooms";
import type { Logger } from "pino";
import { expireGuests } from "./guests.ts";
import { expireLeftovers } from "./leftovers.ts";
import { DAY_MS, type Round } from "./round.ts";
import { expireTables } from "./tables.ts";
import { EXPIRE_DAYS, type Settings } from "../settings.ts";
import type { Storage } from "../storage/storage.ts";

const ROUND_EVERY_MS = DAY_MS / 4;
const RETRY_MS = 60_000;

export interface ExpiryParts {
  storage: Pick<Storage, "db">;
  cluster: Round["cluster"];
  outage: () => Refusal | undefined;
  log: Logger;
}

type ExpirySettings = Pick<Settings, "expireDays" | "now">;

/** One round. It says whether it reached the end. */
export async function expire(
  { storage: { db }, cluster, outage, log }: ExpiryParts,
  { expireDays = EXPIRE_DAYS, now = () => new Date() }: ExpirySettings,
  signal?: AbortSignal,
): Promise<boolean> {
  if (expireDays === 0) return true;
  async function breathe(): Promise<void> {
    await nextTurn(undefined, { signal });
    // Without Redis, nobody can say which tables are awake.
    const refusal = outage();
    if (refusal) throw refusal;
  }
  const deleted = { guests: 0, tables: 0, invitations: 0, signIns: 0 };
  try {
    const cutoff = new Date(now().getTime() - expireDays * DAY_MS).toISOString();
    const round: Round = { db, cluster, now: now().toISOString(), cutoff, breathe, deleted };
    // Guests come first, so that a finished game goes in the same round as the last of its people.
    for (const step of [expireGuests, expireTables, expireLeftovers]) {
      await breathe();
      await step(round);
    }
    return true;
  } catch (error) {
    if (!signal?.aborted && !outage()) log.error({ err: error }, "Expiry failed, and will be tried again");
    return false;
  } finally {
    if (Object.values(deleted).some(Boolean)) log.info(deleted, "Deleted what had expired");
  }
}

/** Runs a round now and every few hours. What it returns stops that, and waits for the step under way. */
export function startExpiry(parts: ExpiryParts, settings: ExpirySettings): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  async function repeat(): Promise<void> {
    while (!signal.aborted) {
      const finished = await expire(parts, settings, signal);
      await pause(finished ? ROUND_EVERY_MS : RETRY_MS, undefined, { signal, ref: false }).catch(
        () => undefined,
      );
    }
  }
  const running = repeat();
  return () => {
    stopping.abort();
    return running;
  };
}
