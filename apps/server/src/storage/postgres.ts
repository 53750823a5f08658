import { Refusal } from "@wardroom/rooms";
import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, sql } from "kysely";
import pg from "pg";
import type { Engine, Tables } from "./database.ts";
import { migrate } from "./migrate.ts";

/** A process that freezes in a transaction loses its locks before its successor gives up waiting for them. */
const IMPATIENT = { idle_in_transaction_session_timeout: 4000, statement_timeout: 6000, query_timeout: 7000 };
const CONNECT_MS = 5000;
/** SQLSTATEs of a lost connection, a server that is stopping or full, a timeout, a deadlock, or a standby. */
const PASSING_FAULT = /^(08|53300|57|25P03|25006|40)/;
/** Such as a NUL in a text, or a number that is too large: SQLite would simply find nothing. */
const BAD_VALUE = /^22/;

function databaseAway(): Refusal {
  return new Refusal("unavailable", "The server cannot reach its database just now. Try again in a moment.");
}

function translated(error: unknown): unknown {
  if (!(error instanceof pg.DatabaseError) || PASSING_FAULT.test(error.code ?? "")) return databaseAway();
  if (BAD_VALUE.test(error.code ?? ""))
    return new Refusal("invalid", "That holds a character or a number that cannot be used.");
  return error;
}

function newPool(url: string, config: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
    ...config,
  });
  // A lost connection is reported by the query that needs it. Unheard, it would end the process.
  return pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));
}

/** Turns an outage into a refusal that a player understands, and never reuses a connection that met one. */
function refusing(pool: pg.Pool): PostgresPool {
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect().catch(() => Promise.reject(databaseAway()));
      let broken = false;
      async function query(text: string, values: unknown[]): Promise<unknown> {
        if (broken) throw databaseAway();
        return client.query(text, values).catch((cause: unknown) => {
          const error = translated(cause);
          broken = error instanceof Refusal && error.code === "unavailable";
          throw error;
        });
      }
      return {
        query,
        release: (discard?: boolean) => client.release(discard || broken),
      } as PostgresPoolClient;
    },
  };
}

/** A `patient` one has no time limits, for work such as a backup. */
export async function openPostgres(url: string, { patient = false } = {}): Promise<Engine> {
  const unhurried = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: newPool(url, {}) }) });
  // A commit is on the disk when it returns.
  const flush = (): Promise<void> => Promise.resolve();
  await migrate(unhurried).catch(async (error: unknown) => {
    await unhurried.destroy();
    throw error;
  });
  if (patient) return { db: unhurried, flush, probes: [] };
  await unhurried.destroy();
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool: refusing(newPool(url, IMPATIENT)) }),
  });
  return {
    db,
    flush,
    probes: [{ name: "PostgreSQL", refusal: databaseAway, run: () => sql`select 1`.execute(db) }],
  };
}
