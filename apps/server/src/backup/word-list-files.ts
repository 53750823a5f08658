import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import type { Kysely } from "kysely";
import type { Database } from "../storage/database.ts";
import { writeWhole } from "./whole-file.ts";

/** The one table that a backup has and a server's database has not. */
export const FILES_TABLE = "backupWordListFile";

type Files = Kysely<Record<typeof FILES_TABLE, { name: string; content: Buffer }>>;

function folderIn(data: string): string {
  return join(resolve(data), "word-lists");
}

/** Gives their names. */
export async function packWordLists(data: string, backup: Database): Promise<string[]> {
  await backup.schema
    .createTable(FILES_TABLE)
    .addColumn("name", "text", (column) => column.primaryKey().notNull())
    .addColumn("content", "blob", (column) => column.notNull())
    .execute();
  const folder = folderIn(data);
  const names: string[] = [];
  for (const name of existsSync(folder) ? (await readdir(folder)).sort() : []) {
    const path = join(folder, name);
    // A link may lead nowhere.
    if (name.startsWith(".") || !existsSync(path) || !(await stat(path)).isFile()) continue;
    const content = await readFile(path);
    await (backup as unknown as Files).insertInto(FILES_TABLE).values({ name, content }).execute();
    names.push(name);
  }
  return names;
}

/** Gives their names, and adds each file that it writes to `written`. One that is there already must be the same. */
export async function unpackWordLists(backup: Database, data: string, written: string[]): Promise<string[]> {
  const folder = folderIn(data);
  const names: string[] = [];
  for await (const { name, content } of (backup as unknown as Files)
    .selectFrom(FILES_TABLE)
    .selectAll()
    .stream()) {
    if (name !== basename(name) || name.startsWith("."))
      throw new Error(`It is damaged: ${JSON.stringify(name)} is no name for a word list.`);
    const path = join(folder, name);
    if (!existsSync(path)) {
      await mkdir(folder, { recursive: true });
      await writeWhole(path, (draft) => writeFile(draft, content));
      written.push(path);
    } else if (!content.equals(await readFile(path))) {
      throw new Error(`${path} differs from the backup's word list of that name. Move it away first.`);
    }
    names.push(name);
  }
  return names;
}
