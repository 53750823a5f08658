import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { signIn } from "../support/api.ts";
import { until } from "../support/arena.ts";
import { serve } from "../support/command.ts";
import { draftWith, saveDesign } from "../support/designs.ts";

const ROOT = join(import.meta.dirname, "..", "..");

/** SQLite is compiled where no binary can be fetched, and optimising it takes minutes. */
async function npm(cwd, ...args) {
  const env = { ...process.env, NODE_ENV: "", CFLAGS: "-O0" };
  return (await promisify(execFile)(process.execPath, [process.env.npm_execpath, ...args], { cwd, env }))
    .stdout;
}

test.each([
  [
    "a tarball",
    async (folder) =>
      join(folder, (await npm(ROOT, "pack", "--silent", "--pack-destination", folder)).trim()),
  ],
  ["a git URL", async () => `git+${pathToFileURL(ROOT)}`],
])("the package installs from %s, and serves with its workers and its word list", async (_, sourceIn) => {
  const folder = mkdtempSync(join(tmpdir(), "wardroom-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ allowScripts: { "better-sqlite3": true } }));
  await npm(folder, "install", await sourceIn(folder));

  // A temporary folder of its own, so that no word graph is found ready made.
  mkdirSync(join(folder, "tmp"));
  const command = join(folder, "node_modules", "wardroom", "bin", "wardroom.js");
  const server = await serve({
    command,
    flags: ["--metrics-port", "0"],
    env: { TMPDIR: join(folder, "tmp") },
  });
  onTestFinished(server.stop);
  const page = await (await fetch(server.url)).text();
  expect((await fetch(new URL(page.match(/src="(.*?\.js)"/)[1], server.url))).status).toBe(200);

  const ada = await signIn(server.url, "Ada");
  expect((await saveDesign(ada, draftWith(""))).game).toBe("pioneers");
  expect((await ada.call("GET", "/api/puzzles/today")).body.rack).toHaveLength(7);
  const room = await ada.join(await ada.create({ game: "words" }));
  await room.request("start");
  await until(() => room.state.moves > 0);
  const [, { lines }] = await room.request("log");
  expect(JSON.stringify(lines)).toMatch(/plays|exchanges/);
});
