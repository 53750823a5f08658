import { randomInt, randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import {
  type Cluster,
  type Designs,
  type GameResult,
  HeadCount,
  Refusal,
  type Services,
} from "@wardroom/rooms";
import { hashPassword, verifyPassword } from "better-auth/crypto";
import type { Logger } from "pino";
import type { Accounts } from "./accounts/accounts.ts";
import { iceServersFor } from "./ice-servers.ts";
import { PEOPLE_PER_ADDRESS, type Settings } from "./settings.ts";
import type { Database } from "./storage/database.ts";
import { insertResult } from "./storage/results.ts";
import type { Storage } from "./storage/storage.ts";
import { tableStore } from "./storage/tables.ts";
import type { Workforce } from "./workforce.ts";

const RANDOM_STEPS = 2 ** 47;
const CONNECTIONS_PER_USER = 50;
const RESULT_RETRY_MS = 2000;

export interface Parts {
  storage: Storage;
  workforce: Workforce;
  accounts: Accounts;
  designs: Designs;
  cluster: Cluster;
  outage: Services["outage"];
  log: Logger;
}

function isOutage(error: unknown): boolean {
  return error instanceof Refusal && error.code === "unavailable";
}

/** A match cannot wait for the database, so its result does. The id keeps a second try from counting twice. */
async function saveResult(db: Database, result: GameResult, id: string = randomUUID()): Promise<void> {
  for (;;) {
    try {
      if (await db.selectFrom("result").select("id").where("id", "=", id).executeTakeFirst()) return;
      return await db.transaction().execute((transaction) => insertResult(transaction, result, id));
    } catch (error) {
      if (!isOutage(error)) throw error;
      await pause(RESULT_RETRY_MS, undefined, { ref: false });
    }
  }
}

export function servicesFrom(
  { storage, workforce: { bots, enquiries, wordLists }, accounts, designs, cluster, outage, log }: Parts,
  settings: Settings,
): Services {
  return {
    ...{ cluster, outage, designs, wordLists },
    holdsRooms: settings.rooms ?? true,
    userConnections: new HeadCount(CONNECTIONS_PER_USER),
    roomsPerAddress: settings.peoplePerAddress ?? PEOPLE_PER_ADDRESS,
    isSignedIn: (identity) => accounts.isSignedIn(identity),
    saveResult: (result) => saveResult(storage.db, result),
    tables: tableStore(storage.db, storage.flush),
    passwords: { hash: hashPassword, verify: (hash, password) => verifyPassword({ hash, password }) },
    think: bots.think,
    enquire: enquiries.enquire,
    deal: enquiries.deal,
    iceServers: (userId) => iceServersFor(userId, settings),
    // An outage is logged once, and not by every room.
    logError: (error, roomId) => isOutage(error) || log.error({ err: error, roomId }),
    random: settings.random ?? (() => randomInt(RANDOM_STEPS) / RANDOM_STEPS),
    graceMs: settings.graceMs ?? 60_000,
    emptyRoomMs: settings.emptyRoomMs ?? 600_000,
    botPaceMs: settings.botPaceMs ?? 900,
  };
}
