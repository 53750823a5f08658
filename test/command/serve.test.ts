import { createPrivateKey, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { Protocol } from "@colyseus/core";
import { generate } from "selfsigned";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { iceUrls } from "../../apps/server/src/commands/arguments.ts";
import { readTls } from "../../apps/server/src/tls.ts";
import { call, signIn } from "../support/api.ts";
import { sql } from "../support/table.ts";
import { until } from "../support/arena.ts";
import { run, serve } from "../support/command.ts";

const scratch = mkdtempSync(join(tmpdir(), "wardroom-"));
afterAll(() => rmSync(scratch, { recursive: true }));
const LOCAL = ["serve", "--host", "127.0.0.1", "--data", join(scratch, "data")];

const certify = () =>
  generate([{ name: "commonName", value: "127.0.0.1" }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [{ name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }] }],
  });
const [own, other] = [await certify(), await certify()];

function saved(name, contents) {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}
const [CERT, KEY] = [saved("cert.pem", own.cert), saved("key.pem", own.private)];

async function serving(settings) {
  const server = await serve(settings);
  onTestFinished(server.stop);
  return server;
}

test("the built command serves the page and a match", async () => {
  const { url } = await serving();
  const page = await fetch(`${url}/rooms/any`);
  expect(page.headers.get("content-security-policy")).toContain("default-src 'self'");
  const script = await fetch(url + (await page.text()).match(/src="\.(\/assets\/.*?\.js)"/)[1]);
  expect([script.status, script.headers.get("content-encoding")]).toEqual([200, "gzip"]);

  const ada = await signIn(url, "Ada");
  const room = await ada.join(await ada.create({ options: { hull: 20 } }));
  await room.request("start");
  await until(() => room.state.phase === "over");
});

test("the data folder is made private, and sign-ins outlive a restart", async () => {
  const data = join(scratch, "Zoë’s games", "data");
  const first = await serving({ data });
  const { headers } = await call(first.url, "POST", "/api/guests", { body: { name: "Ada" } });
  await first.stop();
  // The word graph is built in the background, and may or may not be there yet.
  expect(readdirSync(data).filter((name) => name !== "word-graphs")).toEqual([
    "wardroom.sqlite",
    "word-lists",
  ]);
  if (process.platform !== "win32") expect(statSync(data).mode & 0o077).toBe(0);

  const { url, banner } = await serving({ data });
  const cookie = headers.getSetCookie()[0].split(";")[0];
  expect((await call(url, "GET", "/api/session", { headers: { cookie } })).body.user.name).toBe("Ada");
  expect(banner).not.toContain(sql(data, "select value from setting")[0].value);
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
  [["--public-url", "https://example.org/games?a"], /no query/],
  [["--trust-proxy", "everyone"], /addresses or ranges/],
  [["--rooms", "off"], /Set REDIS_URL/],
  [["--redis-url", "redis://127.0.0.1"], /needs DATABASE_URL/],
  [["--database-url", "postgres://ada:p#ss@127.0.0.1:x"], /^error: DATABASE_URL must look like [^#]*#[^#]*$/],
  [["--data", import.meta.filename], /Cannot use .* as the data folder/],
  [["--tls-cert", CERT], /Give both --tls-cert and --tls-key/],
  [["--tls-cert", CERT, "--tls-key", CERT], /cert\.pem holds no private key/],
  [["--turn", "turn:127.0.0.1"], /Give both --turn and --turn-secret/],
])("%j is refused in one line", async (flags, reason) => {
  const { code, stderr } = await run([...LOCAL, "--port", "0", ...flags]);
  expect([code, stderr.trim().split("\n")]).toEqual([1, [expect.stringMatching(reason)]]);
});

test("with a certificate and key as Windows saves them, it serves https, Secure cookies and wss", async () => {
  const fromWindows = (pem) => `\ufeff${pem.replace(/\r?\n/g, "\r\n")}`;
  const cert = saved("notepad.pem", fromWindows(own.cert));
  const key = saved("powershell.pem", Buffer.from(fromWindows(own.private), "utf16le"));
  const { url, banner } = await serving({ flags: ["--tls-cert", cert, "--tls-key", key] });
  expect(banner).toMatch(/On this computer +https:/);

  async function post(path, body, cookie = "") {
    const options = { method: "POST", ca: own.cert, headers: { "content-type": "application/json", cookie } };
    const [response] = await once(request(url + path, options).end(JSON.stringify(body)), "response");
    return { cookies: response.headers["set-cookie"], body: await json(response) };
  }
  const [cookie] = (await post("/api/guests", { name: "Ada" })).cookies;
  expect(cookie).toMatch(/; Secure$/);
  const { processId, roomId, sessionId } = (await post("/api/lobby/join", {}, cookie.split(";")[0])).body;
  const address = `${url.replace("https", "wss")}/${processId}/${roomId}?sessionId=${sessionId}`;
  const socket = new WebSocket(address, { ca: own.cert });
  const [greeting] = await once(socket, "message");
  socket.close();
  expect(greeting[0]).toBe(Protocol.JOIN_ROOM);
});

const locked = (type) =>
  createPrivateKey(own.private).export({
    type,
    format: "pem",
    cipher: "aes-256-cbc",
    passphrase: "open sesame",
  });

test.each([
  ["missing key", CERT, join(scratch, "absent.pem"), /^Cannot read .*absent\.pem\. There is no such file\.$/],
  ["folder", scratch, KEY, /It is a folder\.$/],
  ["swapped pair", KEY, CERT, /key\.pem holds no certificate in PEM form/],
  ["binary certificate", saved("cert.der", new X509Certificate(own.cert).raw), KEY, /cert\.der .* PEM/],
  ["empty key", CERT, saved("empty.pem", ""), /empty\.pem holds no private key/],
  ["mismatched key", CERT, saved("other.pem", other.private), /other\.pem does not belong to/],
  ["encrypted key", CERT, saved("pkcs8.pem", locked("pkcs8")), /pkcs8\.pem is encrypted/],
  ["key encrypted the old way", CERT, saved("sec1.pem", locked("sec1")), /sec1\.pem is encrypted/],
])("TLS names the cause of a failure: %s", (_, cert, key, reason) => {
  expect(() => readTls(cert, key)).toThrow(reason);
});

test("STUN and TURN addresses are taken only as a browser would take them", () => {
  const good = ["turn:example.org", "turns:example.org:5349?transport=tcp", "turn:[fd00::5]:3478"];
  expect([iceUrls("turn")(good.join(", ")), iceUrls("stun")("")]).toEqual([good, []]);
  for (const bad of [
    "example.org",
    "stun://example.org",
    "turn:a.org",
    "stun:a.org:99999",
    "stun:a.org?transport=udp",
  ])
    expect(() => iceUrls("stun")(bad)).toThrow("Give addresses such as stun:example.org:3478");
});

test("a file that is not a database is named and left as it is", async () => {
  const data = mkdtempSync(join(scratch, "spoilt-"));
  const file = join(data, "wardroom.sqlite");
  writeFileSync(file, "These are somebody's notes. ".repeat(100));
  const { code, stderr } = await run([...LOCAL, "--port", "0", "--data", data]);
  expect([code, stderr]).toEqual([1, `error: Cannot open the database ${file}: file is not a database\n`]);
  expect(readFileSync(file, "utf8")).toBe("These are somebody's notes. ".repeat(100));
});
