import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { addBadges, inLaterRelease, newFolder, playedFolder, withDatabase } from "./databases.ts";
import { testMigrations } from "./migration-rules.ts";

testMigrations(() => ({ data: newFolder() }));

test("a newer release's files keep every byte, after a clean stop or a crash", async () => {
  const [stopped, crashed] = [await playedFolder(), newFolder()];
  const files = ["wardroom.sqlite", "wardroom.sqlite-wal"];
  await inLaterRelease(addBadges, () =>
    withDatabase({ data: stopped }, () =>
      files.forEach((file) => copyFileSync(join(stopped, file), join(crashed, file))),
    ),
  );
  const paths = [join(stopped, files[0]), ...files.map((file) => join(crashed, file))];
  const bytes = () => paths.map((path) => readFileSync(path, "base64"));
  const before = bytes();
  for (const data of [stopped, crashed])
    await expect(withDatabase({ data })).rejects.toThrow("made by a newer release");
  expect(bytes()).toEqual(before);
});

test("an up-to-date file opens while a server is in the middle of a write", async () => {
  const data = await playedFolder();
  const server = new Sqlite(join(data, "wardroom.sqlite"));
  onTestFinished(() => server.close());
  server.exec("begin immediate; update user set name = 'Changing'");
  const users = await withDatabase({ data }, (db) =>
    db.selectFrom("user").select("name").orderBy("name").execute(),
  );
  expect(users.map(({ name }) => name)).toEqual(["Ada", "Bert", "Cleo"]);
});
