import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import iconv from "iconv-lite";
import { afterAll, expect, test } from "vitest";
import { run } from "../support/command.ts";
import { designWith, ENDLESS_HOOK, THIN_WALL, TOKEN_EXCHANGE } from "../support/designs.ts";

const folder = mkdtempSync(join(tmpdir(), "wardroom-"));
afterAll(() => rmSync(folder, { recursive: true }));

function write(path, content) {
  const file = join(folder, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return file;
}

const [exchange, card] = TOKEN_EXCHANGE.files.map(({ path, text }) => write(`exchange/${path}`, text));

async function errorOf(...args) {
  const { code, stdout, stderr } = await run(args);
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).not.toMatch(/^\s+at /m);
  return stderr;
}

test("compile prints any file's value, and check is silent only for a playable design", async () => {
  const { stdout } = await run(["skit", "compile", card, "--json"]);
  expect(JSON.parse(stdout)).toEqual({ name: "Exchange", count: 1, "play-card": "<func>" });
  expect(await run(["skit", "check", exchange, "--json"])).toEqual({ code: 0, stdout: "", stderr: "" });
  expect(await errorOf("skit", "check", card)).toMatch(/no whole design/);
});

test("an error gives the file as it was named, the line and the column, and shows the line", async () => {
  const part = write("typo/part.skit", "part: {\n  points: default.game.points-to-wim\n}");
  const main = write("typo/main.skit", "@import ./part as part\nmain: part");
  const [place, line] = (await errorOf("skit", "compile", main)).split("\n");
  expect(place).toMatch(/:2:\d+: .*Did you mean "points-to-win"/);
  expect([place.includes(`${part}:2:`), line.trim()]).toEqual([true, "points: default.game.points-to-wim"]);
});

test("check refuses an arena beyond the limits, at the value", async () => {
  expect(await errorOf("skit", "check", write("wall.skit", THIN_WALL.files[0].text))).toMatch(
    /wall\.skit:2:32: Each value of "size" must be a number from 3 to 400 \(m\)/,
  );
});

test.each([
  ["utf8", false],
  ["utf8", true],
  ["utf16le", true],
  ["utf16be", true],
  ["windows-1252", false],
])("a file in %s (with a BOM: %s) and CRLF means the same", async (encoding, addBOM) => {
  const text = 'card: {\r\n\tname: "Café",\r\n\tdescription: "Take one card from the bank."\r\n}';
  const file = write(`${encoding}${addBOM}.skit`, iconv.encode(text, encoding, { addBOM }));
  expect(JSON.parse((await run(["skit", "compile", file])).stdout).name).toBe("Café");
});

test("an import cannot leave the design's folder, even by a link", async () => {
  const secret = write("outside/secret.skit", 'secret: "swordfish"');
  const inner = write("linked/inner.skit", "inner: 1");
  symlinkSync(secret, join(dirname(inner), "file.skit"));
  symlinkSync(dirname(secret), join(dirname(inner), "folder"));
  for (const path of ["../outside/secret", "./file", "./folder/secret"]) {
    const main = write("linked/main.skit", `@import ${path} as secret\nmain: secret`);
    const error = await errorOf("skit", "compile", main);
    expect(error).toMatch(/main\.skit:1:\d+: .*folder/);
    expect(error).not.toContain("swordfish");
  }
});

test("a missing file, a folder, a device and a huge file are refused unread", async () => {
  const huge = write("huge.skit", "");
  truncateSync(huge, 2 ** 32);
  for (const [file, reason] of [
    [join(folder, "none.skit"), /no such file/],
    [folder, /is a folder/],
    ["/dev/zero", /not an ordinary file/],
    [huge, /128 kB/],
  ]) {
    expect(await errorOf("skit", "check", file)).toMatch(reason);
  }
});

test("simulate plays a design, and counts its script errors", async () => {
  const simulate = async (file) =>
    JSON.parse((await run(["simulate", "pioneers", "--design", file, "--games", "2", "--json"])).stdout);
  expect(await simulate(exchange)).toMatchObject({ finished: 2, scriptErrors: 0, faults: [] });
  const { finished, scriptErrors, faults, seats } = await simulate(
    write("endless.skit", designWith(`points-to-win: 3, ${ENDLESS_HOOK}`)),
  );
  expect([finished, faults]).toEqual([
    2,
    [{ text: expect.stringMatching(/endless\.skit/), count: scriptErrors }],
  ]);
  expect(seats[0].meanScore).toBeLessThan(5);
});

test("simulate refuses a design of another game, and more bots than it has room for", async () => {
  const tiny = write("tiny.skit", designWith("player-count: 2, board: { radius: 2 }"));
  expect(await errorOf("simulate", "sequence", "--design", tiny)).toMatch(/for pioneers, not for sequence/);
  expect(
    await errorOf("simulate", "pioneers", "--design", tiny, "--bots", Array(6).fill("easy").join()),
  ).toMatch(/room/);
});
