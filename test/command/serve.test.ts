import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { call, signIn } from "../support/api.ts";
import { until } from "../support/arena.ts";
import { run, serve } from "../support/command.ts";

const scratch = mkdtempSync(join(tmpdir(), "wardroom-"));
afterAll(() => rmSync(scratch, { recursive: true }));
const LOCAL = ["serve", "--host", "127.0.0.1", "--data", join(scratch, "data")];

async function serving(settings) {
  const server = await serve(settings);
  onTestFinished(server.stop);
  return server;
}

test("the built command serves the page and a match", async () => {
  const { url } = await serving();
  const page = await fetch(`${url}/rooms/any`);
  expect(page.headers.get("content-security-policy")).toContain("default-src 'self'");
  const script = await fetch(url + (await page.text()).match(/src="(\/assets\/.*?\.js)"/)[1]);
  expect([script.status, script.headers.get("content-encoding")]).toEqual([200, "gzip"]);

  const ada = await signIn(url, "Ada");
  const room = await ada.join(await ada.create({ options: { hull: 20 } }));
  await room.request("start");
  await until(() => room.state.phase === "over");
});

test("the data folder is made with a private secret, and sign-ins outlive a restart", async () => {
  const data = join(scratch, "Zoë’s games", "data");
  const first = await serving({ data });
  const { headers } = await call(first.url, "POST", "/api/guests", { body: { name: "Ada" } });
  await first.stop();
  // The word graph is built in the background, and may or may not be there yet.
  expect(readdirSync(data).filter((name) => name !== "word-graphs")).toEqual([
    "secret",
    "wardroom.sqlite",
    "word-lists",
  ]);
  if (process.platform !== "win32") expect(statSync(join(data, "secret")).mode & 0o077).toBe(0);

  const { url, banner } = await serving({ data });
  const cookie = headers.getSetCookie()[0].split(";")[0];
  expect((await call(url, "GET", "/api/session", { headers: { cookie } })).body.user.name).toBe("Ada");
  expect(banner).not.toContain(readFileSync(join(data, "secret"), "utf8"));
});

test("the public address is printed with a QR code, and given to the page", async () => {
  const { url, banner } = await serving({ flags: ["--public-url", "https://Games.example.org/"] });
  expect(banner).toMatch(/For your friends +https:\/\/games\.example\.org\n[^]*[▀▄█]{20}/);
  expect((await call(url, "GET", "/api/session")).body.shareUrl).toBe("https://games.example.org");
});

test("a taken port is said plainly, whether it comes from a flag or the environment", async () => {
  const { port } = new URL((await serving()).url);
  const stderr = `error: Port ${port} is already in use. Stop the program that has it, or choose another with --port.\n`;
  expect(await run([...LOCAL, "--port", port])).toEqual({ code: 1, stdout: "", stderr });
  expect(await run(LOCAL, { PORT: port })).toEqual({ code: 1, stdout: "", stderr });
});

test.each([
  [["--port", "99999"], /whole number from 0 to 65535/],
  [["--public-url", "games.example.org"], /Give a whole address/],
  [["--public-url", "https://example.org/games"], /without a path/],
  [["--data", import.meta.filename], /Cannot use .* as the data folder/],
])("%j is refused in one line", async (flags, reason) => {
  const { code, stderr } = await run([...LOCAL, "--port", "0", ...flags]);
  expect([code, stderr.trim().split("\n")]).toEqual([1, [expect.stringMatching(reason)]]);
});

test("a file that is not a database is named and left as it is", async () => {
  const data = mkdtempSync(join(scratch, "spoilt-"));
  const file = join(data, "wardroom.sqlite");
  writeFileSync(file, "These are somebody's notes. ".repeat(100));
  const { code, stderr } = await run([...LOCAL, "--port", "0", "--data", data]);
  expect([code, stderr]).toEqual([1, `error: Cannot open the database ${file}: file is not a database\n`]);
  expect(readFileSync(file, "utf8")).toBe("These are somebody's notes. ".repeat(100));
});
