import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { inSnapshot } from "../../apps/server/src/backup/snapshot.ts";
import { migration } from "../../apps/server/src/storage/migrations/change.ts";
import { MIGRATIONS } from "../../apps/server/src/storage/migrations/index.ts";
import { openStorage } from "../../apps/server/src/storage/storage.ts";
import manifest from "../../package.json" with { type: "json" };

export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "wardroom-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function withDatabase(where, work = () => undefined) {
  const { db } = await openStorage(where);
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}

/** A data folder with this release's games in it. */
export async function playedFolder() {
  const data = newFolder();
  const release = join(import.meta.dirname, "..", "releases", manifest.version);
  copyFileSync(join(release, "wardroom.sqlite"), join(data, "wardroom.sqlite"));
  await withDatabase({ data });
  return data;
}

/** Every row of every table, in an order that no engine decides. */
export function everyRow(where) {
  return inSnapshot(where, async ({ db }) => {
    const tables = {};
    for (const { name } of await db.introspection.getTables()) {
      const rows = await db.selectFrom(name).selectAll().execute();
      tables[name] = rows.map((row) => JSON.stringify(row)).sort();
    }
    return tables;
  });
}

/** Runs `work` as a later release would, which has one more migration. */
export async function inLaterRelease(change, work) {
  MIGRATIONS["999-later"] = migration(change);
  try {
    return await work();
  } finally {
    delete MIGRATIONS["999-later"];
  }
}

/** Its name sorts before that of the table which it refers to. */
export function addBadges(schema) {
  return schema
    .createTable("badge")
    .addColumn("userId", "text", (column) => column.references("user.id"))
    .execute();
}
