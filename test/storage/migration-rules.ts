import { expect, test } from "vitest";
import { inSnapshot } from "../../apps/server/src/backup/snapshot.ts";
import { appliedMigrations } from "../../apps/server/src/storage/migrate.ts";
import { MIGRATIONS } from "../../apps/server/src/storage/migrations/index.ts";
import { run } from "../support/command.ts";
import { addBadges, everyRow, inLaterRelease, withDatabase } from "./databases.ts";

const appliedIn = (where) => inSnapshot(where, ({ db }) => appliedMigrations(db));
const postNotice = (db) => db.insertInto("notice").values({ text: "Hello", postedAt: "" }).execute();

async function failHalfway(schema) {
  await addBadges(schema);
  await schema.dropTable("notice").execute();
  await schema.dropTable("missing").execute();
}

/** What holds on both engines. `newDatabase` gives the settings of one that has never been opened. */
export function testMigrations(newDatabase) {
  test("a failing migration leaves nothing behind, in a new database or a used one", async () => {
    const where = await newDatabase();
    const fail = () =>
      expect(inLaterRelease(failHalfway, () => withDatabase(where))).rejects.toThrow(
        /999-later failed, so nothing was changed: .*missing/,
      );
    await fail();
    expect([await everyRow(where), await appliedIn(where)]).toEqual([{}, []]);

    await withDatabase(where, postNotice);
    const before = await everyRow(where);
    await fail();
    expect([await everyRow(where), await appliedIn(where)]).toEqual([before, Object.keys(MIGRATIONS)]);
  });

  test("processes that start at once on a new database migrate it once", async () => {
    const where = await newDatabase();
    const start = () =>
      run(["user", "list", "--json", "--data", where.data], { DATABASE_URL: where.databaseUrl ?? "" });
    expect(await Promise.all([start(), start(), start()])).toEqual(
      Array(3).fill({ code: 0, stdout: "[]\n", stderr: "" }),
    );
    expect(await appliedIn(where)).toEqual(Object.keys(MIGRATIONS));
    expect((await everyRow(where)).setting).toHaveLength(1);
  });

  test("a newer release's data is refused, and keeps every row", async () => {
    const where = await newDatabase();
    await inLaterRelease(addBadges, () => withDatabase(where, postNotice));
    const before = await everyRow(where);
    await expect(withDatabase(where)).rejects.toThrow("made by a newer release");
    expect(await everyRow(where)).toEqual(before);
  });
}
