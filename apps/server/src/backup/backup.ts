import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import Sqlite from "better-sqlite3";
import { appliedMigrations, migrate } from "../storage/migrate.ts";
import { kyselyOn } from "../storage/sqlite.ts";
import { failure, nameOf, sqliteFileIn, type StorageSettings } from "../storage/storage.ts";
import { type Contents, copyTables, tablesInOrder, type Watcher } from "./copy.ts";
import { seal } from "./seal.ts";
import { inSnapshot, type Snapshot } from "./snapshot.ts";
import { writeWhole } from "./whole-file.ts";
import { packWordLists } from "./word-list-files.ts";

interface Options extends Watcher {
  force?: boolean;
  /** Whether the data folder is only the default one, which a machine that just reaches PostgreSQL need not have. */
  defaultFolder?: boolean;
}

/** A mistyped folder must not pass for a server with nothing in it. */
function checkSource({ data, databaseUrl }: StorageSettings, defaultFolder: boolean): void {
  if (databaseUrl && defaultFolder) return;
  if (!existsSync(data))
    throw new Error(`There is no data folder at ${resolve(data)}. Give the server's with --data.`);
  if (!databaseUrl && !existsSync(sqliteFileIn(data)))
    throw new Error("There is no such database. Give the server's --data or --database-url.");
}

function checkDestination(file: string, data: string, force: boolean): void {
  const folder = dirname(resolve(file));
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder} to put the backup in.`);
  const database = sqliteFileIn(existsSync(data) ? realpathSync(data) : data);
  if (["", "-wal", "-shm"].some((ending) => database + ending === join(realpathSync(folder), basename(file))))
    throw new Error(`${file} is the database's own file. Choose another name.`);
  if (!existsSync(file)) return;
  if (!statSync(file).isFile()) throw new Error(`${file} is not an ordinary file. Give a file's name.`);
  if (!force) throw new Error(`${file} exists already. Choose another name, or replace it with --force.`);
}

async function fill(draft: string, source: Snapshot, data: string, watcher: Watcher): Promise<Contents> {
  const last = (await appliedMigrations(source.db)).at(-1);
  if (!last) throw new Error("It holds no Wardroom data.");
  const sqlite = new Sqlite(draft);
  try {
    // With the keys checked now, no restore can trip over them. A draft is never rolled back, and is synced once.
    sqlite.exec("pragma foreign_keys = on; pragma journal_mode = memory; pragma synchronous = off; begin");
    const db = kyselyOn(sqlite);
    // The source's own tables, which may be an older release's.
    await migrate(db, last);
    const copied = await copyTables(source, db, await tablesInOrder(db), watcher);
    const wordLists = await packWordLists(data, db);
    sqlite.exec("commit");
    return { ...copied, wordLists };
  } finally {
    sqlite.close();
  }
}

/** Writes one moment of the database, and the host's word lists, to a SQLite file. */
export async function backUp(
  where: StorageSettings,
  file: string,
  { force = false, defaultFolder = false, ...watcher }: Options = {},
): Promise<Contents> {
  async function write(draft: string): Promise<Contents> {
    const contents = await inSnapshot(where, (source) => fill(draft, source, where.data, watcher));
    await seal(draft);
    watcher.signal?.throwIfAborted();
    return contents;
  }
  try {
    checkSource(where, defaultFolder);
    checkDestination(file, where.data, force);
    return await writeWhole(file, write, { replace: force });
  } catch (cause) {
    throw failure(`Cannot back up ${nameOf(where)}`, cause);
  }
}
