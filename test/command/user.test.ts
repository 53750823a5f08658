import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "@colyseus/sdk";
import { CLOSED, JOIN_AGAIN } from "@wardroom/rooms/protocol";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { call, signIn as guestOn } from "../support/api.ts";
import { run, serve, WARDROOM } from "../support/command.ts";

const PASSWORD = "correct horse";
const scratch = mkdtempSync(join(tmpdir(), "wardroom-"));
const data = join(scratch, "running");
const server = await serve({ data });
afterAll(async () => {
  await server.stop();
  rmSync(scratch, { recursive: true });
});

function user(args, input = "", folder = data) {
  return new Promise((resolve) => {
    const options = { env: { ...process.env, WARDROOM_DATA: folder }, timeout: 50_000 };
    execFile(process.execPath, [WARDROOM, "user", ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    ).stdin.end(input);
  });
}
const json = async (args, ...rest) => JSON.parse((await user([...args, "--json"], ...rest)).stdout);

const post = (url, path, body, token) => call(url, "POST", `/api${path}`, { body, token });
const signIn = (name, password = PASSWORD, url = server.url) => post(url, "/session", { name, password });
const register = (name, url = server.url, token) =>
  post(url, "/members", { name, password: PASSWORD }, token);
const sessionOf = async (token, url = server.url) => (await call(url, "GET", "/api/session", { token })).body;

async function openLobby(token) {
  const { body } = await post(server.url, "/lobby/join", {}, token);
  const room = await new Client(server.url).consumeSeatReservation(body);
  room.reconnection.enabled = false;
  room.onMessage("*", () => undefined);
  return { left: new Promise((resolve) => room.onLeave(resolve)) };
}

describe("wardroom user, beside a running server", () => {
  test("an added member signs in at once, and a file's BOM and line ends are no part of the password", async () => {
    const added = await json(["add", "Zoë", "--admin"], "\ufeffpass wörd\r\n\r\n");
    expect(added).toMatchObject({ name: "Zoë", role: "admin", bannedAt: null });
    const { token } = (await signIn("zoë", "pass wörd")).body;
    expect(await sessionOf(token)).toMatchObject({ user: { id: added.id }, role: "admin" });
  });

  test("a guest who holds an added member's name is renamed", async () => {
    const guest = await guestOn(server.url, "Al");
    const lobby = await guest.joinLobby();
    expect((await user(["add", "AL"], PASSWORD)).stdout).toBe("Added the player AL.\n");
    expect(await lobby.left).toBe(JOIN_AGAIN);
    expect((await sessionOf(guest.token)).user.name).toMatch(/^Guest \d+$/);
  });

  test("a reset replaces the password and ends every sign-in", async () => {
    const { token } = (await register("李雷")).body;
    const lobby = await openLobby(token);
    expect((await user(["password", "李雷"], "battery staple\n")).code).toBe(0);
    expect([await lobby.left, (await sessionOf(token)).user]).toEqual([CLOSED.signedOut, null]);
    expect([(await signIn("李雷")).status, (await signIn("李雷", "battery staple")).status]).toEqual([
      401, 200,
    ]);
  });

  test("a ban closes a member's sockets, keeps them out and keeps their name, until it is lifted", async () => {
    const { token } = (await register("Bo")).body;
    const lobby = await openLobby(token);
    expect((await json(["ban", "bo"])).bannedAt).toEqual(expect.any(String));
    expect(await lobby.left).toBe(CLOSED.banned);
    expect(await signIn("Bo")).toMatchObject({ status: 403, body: { message: "This account is banned." } });
    expect((await register("Bo")).status).toBe(400);

    expect((await json(["unban", "Bo"])).bannedAt).toBeNull();
    expect([(await signIn("Bo")).status, (await sessionOf(token)).user]).toEqual([200, null]);
  });

  test("a guest is banned by id when others share the name", async () => {
    const [rude, kind] = [await guestOn(server.url, "Cy"), await guestOn(server.url, "Cy")];
    const lobby = await rude.joinLobby();
    expect((await user(["ban", "Cy"])).stderr).toMatch(/Several guests are called Cy/);
    await user(["ban", rude.id]);
    expect(await lobby.left).toBe(CLOSED.banned);
    expect([(await sessionOf(rude.token)).role, (await sessionOf(kind.token)).role]).toEqual([null, "guest"]);
    expect((await user(["list"])).stdout).toMatch(new RegExp(`^${rude.id} +guest .* banned +Cy$`, "m"));
  });

  test("the list shows no password or token", async () => {
    const { user: dee } = (await register("Dee")).body;
    expect(await json(["list", "--data", data], "", join(scratch, "overruled"))).toContainEqual({
      ...dee,
      role: "player",
      createdAt: expect.any(String),
      bannedAt: null,
    });
  });

  test.each([
    [["add", "Bot"], PASSWORD, /bots are called/],
    [["add", "TAKEN"], PASSWORD, /already has that name/],
    [["add", "Eli"], "", /at least 8 characters/],
    [["add", "Eli"], "first line\nsecond line\n", /line breaks/],
    [["add", "Eli", "--admn"], PASSWORD, /unknown option/],
    [["password", "Passer-by"], PASSWORD, /is a guest/],
    [["ban", "No\none"], "", /Nobody has the name/],
    [["add", "Spacey"], `${PASSWORD} \n`, /begins or ends with a space/],
  ])("%j is one line on standard error", async (args, input, reason) => {
    if (args[1] === "TAKEN") await register("Taken");
    if (args[1] === "Passer-by") await guestOn(server.url, "Passer-by");
    const { code, stdout, stderr } = await user([...args, "--json"], input);
    expect([code, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(/^error: .*\n$/);
    expect(stderr).toMatch(reason);
  });

  test("a mistyped data folder is not created", async () => {
    const typo = join(scratch, "typo");
    expect((await user(["list"], "", typo)).stderr).toMatch(/no data folder/);
    expect(existsSync(typo)).toBe(false);
  });
});

describe("wardroom serve", () => {
  async function serving({ env = {}, ...settings }) {
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    const started = await serve(settings).finally(() => vi.unstubAllEnvs());
    onTestFinished(started.stop);
    return started;
  }
  const create = (url, token) => post(url, "/rooms", { game: "arena" }, token);

  test("with registration off, only the command adds members, and admins alone may create rooms", async () => {
    const data = join(scratch, "closed");
    await user(["add", "Ada", "--admin"], PASSWORD, data);
    await user(["add", "Bo"], PASSWORD, data);
    const { url } = await serving({ data, flags: ["--registration", "off", "--room-creators", "admins"] });
    const guest = await guestOn(url, "Cy");
    expect([(await register("Di", url)).status, (await register("Cy", url, guest.token)).status]).toEqual([
      403, 403,
    ]);

    const [ada, bo] = [(await signIn("Ada", PASSWORD, url)).body, (await signIn("Bo", PASSWORD, url)).body];
    expect((await create(url, bo.token)).body.message).toBe("Only admins can create rooms on this server.");
    expect((await sessionOf(bo.token, url)).mayCreateRooms).toBe(false);
    const { id } = (await create(url, ada.token)).body;
    expect((await guest.join(id)).state.hostId).toBe(ada.user.id);
  });

  test("where members create rooms, a guest may once they register", async () => {
    const { url } = await serving({ env: { WARDROOM_ROOM_CREATORS: "members", WARDROOM_REGISTRATION: "" } });
    const { token } = await guestOn(url, "Ada");
    expect((await create(url, token)).status).toBe(403);
    await register("Ada", url, token);
    expect((await create(url, token)).status).toBe(200);
  });

  test("with guests off, old guests are shut out too, until they register or guests return", async () => {
    const data = join(scratch, "no-guests");
    const before = await serving({ data });
    const [ada, bo] = [await guestOn(before.url, "Ada"), await guestOn(before.url, "Bo")];
    await before.stop();

    const { url, stop } = await serving({ data, env: { WARDROOM_GUESTS: "off" } });
    expect((await post(url, "/guests", { name: "Cy" })).status).toBe(403);
    expect((await post(url, "/lobby/join", {}, ada.token)).status).toBe(401);
    expect(await sessionOf(ada.token, url)).toMatchObject({ user: null, policy: { guests: false } });
    await register("Ada", url, ada.token);
    expect((await sessionOf(ada.token, url)).user.id).toBe(ada.id);
    await stop();

    expect((await sessionOf(bo.token, (await serving({ data })).url)).user.id).toBe(bo.id);
  });

  test("in production, guests come in a crowd and their cookies work over plain HTTP", async () => {
    const { url } = await serving({ env: { NODE_ENV: "production" } });
    for (let guest = 0; guest < 5; guest++) {
      const { headers } = await post(url, "/guests", { name: "Ada" });
      expect(headers.getSetCookie()).toEqual([expect.stringMatching(/^wardroom\..*SameSite=Lax$/)]);
    }
  });

  test("a setting that is not understood stops the server, and does not leave it open", async () => {
    const flags = ["--host", "127.0.0.1", "--port", "0", "--data", join(scratch, "never")];
    expect(await run(["serve", ...flags], { WARDROOM_REGISTRATION: "shut" })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/WARDROOM_REGISTRATION.*on, off/),
    });
  });
});
