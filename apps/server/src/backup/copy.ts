import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import type { Database } from "../storage/database.ts";
import { failure } from "../storage/storage.ts";
import { type Row, type Snapshot, untyped } from "./snapshot.ts";

/** Both engines take some 32,000 values in one statement. */
const BATCH_VALUES = 2000;
const BATCH_BYTES = 2 ** 20;

export interface Watcher {
  onProgress?: (rows: number, total: number) => void;
  signal?: AbortSignal;
}

/** What a backup holds. */
export interface Contents {
  rows: number;
  tables: Record<string, number>;
  wordLists: string[];
}

/** The tables of a SQLite database, each after those that it refers to. No list is kept, so none can be forgotten. */
export async function tablesInOrder(sqlite: Database): Promise<string[]> {
  const ordered = new Set<string>();
  const seen = new Set<string>();
  async function add(table: string): Promise<void> {
    if (seen.has(table)) return;
    seen.add(table);
    const parents = sql<{ table: string }>`select "table" from pragma_foreign_key_list(${table})`;
    for (const parent of (await parents.execute(sqlite)).rows) await add(parent.table);
    ordered.add(table);
  }
  for (const { name } of await sqlite.introspection.getTables()) await add(name);
  return [...ordered];
}

async function* batchesOf(rows: AsyncIterable<Row>): AsyncIterable<Row[]> {
  let batch: Row[] = [];
  let bytes = 0;
  for await (const row of rows) {
    const values = Object.values(row);
    for (const value of values) bytes += typeof value === "number" ? 0 : (value?.length ?? 0);
    if (batch.push(row) * values.length < BATCH_VALUES && bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** From either engine to either. Call it inside a transaction of `to`. */
export async function copyTables(
  from: Snapshot,
  to: Database,
  names: string[],
  { onProgress, signal }: Watcher,
): Promise<Omit<Contents, "wordLists">> {
  const tables: Contents["tables"] = {};
  for (const name of names) {
    const counting = untyped(from.db)
      .selectFrom(name)
      .select(({ fn }) => fn.countAll().as("count"));
    tables[name] = Number((await counting.executeTakeFirstOrThrow()).count);
  }
  const total = Object.values(tables).reduce((sum, count) => sum + count, 0);
  let rows = 0;
  for (const name of names) {
    for await (const batch of batchesOf(from.rowsOf(name))) {
      await untyped(to)
        .insertInto(name)
        .values(batch)
        .execute()
        .catch((cause: unknown) => Promise.reject(failure(`The table ${name} could not be copied`, cause)));
      rows += batch.length;
      onProgress?.(rows, total);
      // SQLite never waits, so without this Ctrl+C would go unheard.
      await nextTurn();
      signal?.throwIfAborted();
    }
  }
  return { rows, tables };
}
