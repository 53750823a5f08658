import { randomBytes } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Database, Engine } from "./database.ts";

const SECRET_BYTES = 32;

export interface StorageSettings {
  data: string;
  /** PostgreSQL's. Without it the database is a SQLite file in the data folder. */
  databaseUrl?: string;
  /** The folder of the built workers, for a server that runs from its source. */
  workers?: string;
}

export interface Storage extends Engine {
  folder: string;
  /** Signs the sign-in cookies. It is in the database, which every process shares. */
  secret: string;
}

export function sqliteFileIn(data: string): string {
  return join(resolve(data), "wardroom.sqlite");
}

/** Without its password, for messages. */
export function nameOf({ data, databaseUrl }: StorageSettings): string {
  if (!databaseUrl) return sqliteFileIn(data);
  const { host, pathname } = new URL(databaseUrl);
  return host + pathname;
}

/** Creates the folder and the database on first use, and brings the database up to date. */
export async function openStorage(
  settings: StorageSettings,
  options?: { patient: boolean },
): Promise<Storage> {
  const folder = resolve(settings.data);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (cause) {
    throw new Error(`Cannot use ${folder} as the data folder: ${(cause as Error).message}`, { cause });
  }
  try {
    const engine = settings.databaseUrl
      ? await (await import("./postgres.ts")).openPostgres(settings.databaseUrl, options)
      : await (await import("./sqlite.ts")).openSqlite(sqliteFileIn(folder), settings.workers);
    return { ...engine, folder, secret: await secretOf(engine.db) };
  } catch (cause) {
    throw failure(`Cannot open the database ${nameOf(settings)}`, cause);
  }
}

/** Says what could not be done, and then why. */
export function failure(what: string, cause: unknown): Error {
  // A refused connection to a name with several addresses has only a code.
  const { message, code } = cause as NodeJS.ErrnoException;
  return new Error(`${what}: ${message || code}`, { cause });
}

async function secretOf(db: Database): Promise<string> {
  const secret = db.selectFrom("setting").select("value").where("name", "=", "secret");
  // Looking first needs no write lock, which a running server may hold.
  const known = await secret.executeTakeFirst();
  if (known) return known.value;
  await db
    .insertInto("setting")
    .values({ name: "secret", value: randomBytes(SECRET_BYTES).toString("hex") })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await secret.executeTakeFirstOrThrow()).value;
}
