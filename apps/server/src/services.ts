import { randomInt } from "node:crypto";
import type { Designs, Services } from "@wardroom/rooms";
import { hashPassword, verifyPassword } from "better-auth/crypto";
import type { Logger } from "pino";
import type { Accounts } from "./accounts/accounts.ts";
import type { Bots } from "./bots.ts";
import type { Enquiries } from "./enquiries.ts";
import { iceServersFor, type IceSettings } from "./ice-servers.ts";
import { type Database, flushDatabase } from "./storage/database.ts";
import { insertResult } from "./storage/results.ts";
import { tableStore } from "./storage/tables.ts";
import type { WordLists } from "./word-lists/index.ts";

const RANDOM_STEPS = 2 ** 47;

/** What tests set otherwise. */
export type Tuning = Partial<Pick<Services, "graceMs" | "emptyRoomMs" | "botPaceMs" | "random">>;

export interface Parts {
  db: Database;
  databaseFile: string;
  accounts: Accounts;
  bots: Bots;
  enquiries: Enquiries;
  designs: Designs;
  wordLists: WordLists;
  log: Logger;
}

export function servicesFrom(
  { db, databaseFile, accounts, bots, enquiries, designs, wordLists, log }: Parts,
  settings: Tuning & IceSettings,
): Services {
  return {
    isSignedIn: (identity) => accounts.isSignedIn(identity),
    saveResult: (result) => db.transaction().execute((transaction) => insertResult(transaction, result)),
    tables: tableStore(db, () => flushDatabase(databaseFile)),
    designs,
    wordLists,
    passwords: { hash: hashPassword, verify: (hash, password) => verifyPassword({ hash, password }) },
    think: bots.think,
    enquire: enquiries.enquire,
    deal: enquiries.deal,
    iceServers: (userId) => iceServersFor(userId, settings),
    logError: (error, roomId) => log.error({ err: error, roomId }),
    random: settings.random ?? (() => randomInt(RANDOM_STEPS) / RANDOM_STEPS),
    graceMs: settings.graceMs ?? 60_000,
    emptyRoomMs: settings.emptyRoomMs ?? 600_000,
    botPaceMs: settings.botPaceMs ?? 900,
  };
}
