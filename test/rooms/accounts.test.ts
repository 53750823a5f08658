import { createHook } from "node:async_hooks";
import { matchMaker } from "@colyseus/core";
import { Client } from "@colyseus/sdk";
import { CLOSED, JOIN_AGAIN } from "@wardroom/rooms/protocol";
import { beforeEach, describe, expect, test } from "vitest";
import { call } from "../support/api.ts";
import { until } from "../support/arena.ts";
import { testServer } from "../support/server.ts";
import { sql } from "../support/table.ts";

const PASSWORD = "correct horse";
const { url, data, guest } = await testServer();

const post = (path, body, token) => call(url, "POST", `/api${path}`, { body, token });
const register = (name, password = PASSWORD, token) => post("/members", { name, password }, token);
const signIn = (name, password = PASSWORD) => post("/session", { name, password });
const changePassword = (token, oldPassword, newPassword) =>
  post("/password", { oldPassword, newPassword }, token);
const sessionOf = async (token) => (await call(url, "GET", "/api/session", { token })).body;
const statuses = (answers) => answers.map(({ status }) => status).sort();
const refusal = (status, message) => ({ status, body: { message } });

async function openLobby(token) {
  const room = await new Client(url).consumeSeatReservation((await post("/lobby/join", {}, token)).body);
  room.reconnection.enabled = false;
  room.onMessage("*", () => undefined);
  room.left = new Promise((resolve) => room.onLeave(resolve));
  return room;
}
const answersPing = (room) =>
  Promise.race([new Promise((resolve) => room.ping(() => resolve(true))), room.left]);

// Every test calls from one address.
beforeEach(() => matchMaker.presence.del("wardroom:rate:attempts from this address:127.0.0.1"));

describe("members", () => {
  test.each(["Zoë", "Al", "李雷", "O'Neil the 3rd"])(
    "%s registers, and signs in as the same user",
    async (name) => {
      const { user, token } = (await register(name)).body;
      expect(await sessionOf(token)).toMatchObject({ user: { id: user.id, name }, role: "player" });
      const again = await signIn(name.toUpperCase().normalize("NFD"));
      expect(again.body).toEqual({ user, token: expect.not.stringContaining(token) });
      expect(again.headers.getSetCookie()).toEqual([
        expect.stringMatching(/Max-Age=31536000;.*HttpOnly; SameSite=Lax$/),
      ]);
    },
  );

  test("a wrong password and an unknown name get the same refusal", async () => {
    await register("Wilma");
    await guest("Only a guest");
    for (const [name, password] of [["Wilma", "wrong horse"], ["Wilma", ""], ["Nobody"], ["Only a guest"]]) {
      expect(await signIn(name, password)).toMatchObject(refusal(401, "That name or password is wrong."));
    }
  });

  test("nobody makes themselves an admin", async () => {
    const { token } = (await post("/members", { name: "Eve", password: PASSWORD, role: "admin" })).body;
    expect((await sessionOf(token)).role).toBe("player");
  });

  test("a member cannot register again", async () => {
    const { token } = (await register("Once")).body;
    expect(await register("Twice", PASSWORD, token)).toMatchObject(
      refusal(403, "You have already registered."),
    );
  });

  test.each(["/sign-up/email", "/sign-in/anonymous", "/update-user", "/start-sign-in"])(
    "better-auth's %s is not served",
    async (path) => expect((await post(`/auth${path}`, {})).status).toBe(404),
  );
});

describe("names", () => {
  test.each([
    ["Renée", "RENE\u0301E"],
    ["Straße", "STRASSE"],
    ["Groß", "GROẞ"],
    ["Finn", "\ufb01\uff4e\uff4e"],
    ["Kay", "\u{1d40a}ay"],
    ["Mia", "M\u200bi\u00ada\ufe0f"],
    ["Jo Ann", "Jo \u200d Ann\u2800\u3164"],
    ["İpek", "ipek"],
    ["Οδυσσεύς", "οδυσσεύσ"],
    ["Cleo", "\u0421l\u0435\u03bf"],
  ])("once a member is %j, neither a member nor a guest can be %j", async (name, twin) => {
    expect((await register(name)).status).toBe(200);
    expect(await register(twin)).toMatchObject(refusal(400, "A member already has that name."));
    expect(await post("/guests", { name: twin })).toMatchObject(
      refusal(400, expect.stringMatching(/^A member has that name/)),
    );
  });

  test("an accent makes another name", async () => {
    expect(statuses([await register("Chloe"), await register("Chloë")])).toEqual([200, 200]);
  });

  test.each(["Bot", " bOT ", "Ｂｏｔ", "B\u200bot"])("nobody can be called %j", async (name) => {
    for (const answer of [await register(name), await post("/guests", { name })]) {
      expect(answer).toMatchObject(refusal(400, expect.stringMatching(/bots are called/)));
    }
  });

  test("of those who race for a name, one gets it, and no guest is left with it", async () => {
    const racer = await guest("Racer");
    const [members, guests] = await Promise.all([
      Promise.all([
        register("Rae"),
        register("RAE"),
        register("Ｒae"),
        register("rae", PASSWORD, racer.token),
      ]),
      Promise.all([post("/guests", { name: "Rae" }), post("/guests", { name: "rae" })]),
    ]);
    expect(statuses(members)).toEqual([200, 400, 400, 400]);
    for (const { body } of guests.filter(({ status }) => status === 200)) {
      expect((await sessionOf(body.token)).user.name).toMatch(/^Guest \d+$/);
    }
    expect(sql(data, "select id from user where nameKey = 'RAE'")).toHaveLength(1);
  });

  test("guests who hold a new member's name get another, and join again under it", async () => {
    const [first, second, other] = [await guest("Sam"), await guest("SAM"), await guest("Samuel")];
    const id = await other.create();
    const [room, bystander] = [await first.join(id), await other.join(id)];
    await register("sam");
    expect(await room.left).toBe(JOIN_AGAIN);
    for (const { id, token } of [first, second]) {
      expect((await sessionOf(token)).user).toEqual({ id, name: expect.stringMatching(/^Guest \d+$/) });
    }
    await until(() => !bystander.state.people.has(first.id));
    expect((await first.join(id)).state.people.get(first.id).name).toMatch(/^Guest \d+$/);
    expect((await sessionOf(other.token)).user.name).toBe("Samuel");
  });

  test("a guest who dropped cannot reconnect under a name that a member has since taken", async () => {
    const tess = await guest("Tess");
    const room = await tess.join(await tess.create());
    const { reconnectionToken } = room;
    await room.leave(false);
    await register("Tess");
    const { roomId, sessionId } = room;
    const token = reconnectionToken.split(":")[1];
    const reservation = await matchMaker.reconnect(roomId, { reconnectionToken: token });
    const ended = await new Client(url)
      .consumeSeatReservation({ ...reservation, sessionId, reconnectionToken: token })
      .then(
        (back) => new Promise((resolve) => back.onLeave(resolve)),
        (error) => error.code,
      );
    expect(ended).toBe(CLOSED.signedOut);
  });
});

describe("a guest who registers", () => {
  test("keeps their id, their sign-in and their connection", async () => {
    const gil = await guest("Gil");
    const room = await gil.join(await gil.create());
    const user = { id: gil.id, name: "Gil" };
    expect((await register("Gil", PASSWORD, gil.token)).body).toEqual({ user, token: gil.token });
    expect(await sessionOf(gil.token)).toMatchObject({ user, role: "player" });
    expect((await signIn("Gil")).body.user).toEqual(user);
    expect(await answersPing(room)).toBe(true);
  });

  test("under a new name joins again, and still has their seat in the game", async () => {
    const hal = await guest("Hal");
    const id = await hal.create();
    const room = await hal.join(id);
    await room.request("sit", { seat: 1 });
    await room.request("start");
    await register("Henry", PASSWORD, hal.token);
    expect(await room.left).toBe(JOIN_AGAIN);
    const { state } = await hal.join(id);
    expect([state.seats.get("1").userId, state.people.get(hal.id).name]).toEqual([hal.id, "Henry"]);
  });

  test("twice at once gets one name and one password", async () => {
    const { token } = await guest("Ivy");
    const answers = await Promise.all([
      register("Ivy A", PASSWORD, token),
      register("Ivy B", PASSWORD, token),
    ]);
    expect(statuses(answers)).toEqual([200, 403]);
    expect(statuses([await signIn("Ivy A"), await signIn("Ivy B")])).toEqual([200, 401]);
  });

  test("is not deleted by signing in as someone else", async () => {
    await register("Joan");
    const jan = await guest("Jan");
    expect((await post("/session", { name: "Joan", password: PASSWORD }, jan.token)).status).toBe(200);
    expect((await sessionOf(jan.token)).user.id).toBe(jan.id);
  });
});

describe("passwords", () => {
  test.each([
    ["seven77", "A password needs at least 8 characters."],
    ["🚀".repeat(4), "A password needs at least 8 characters."],
    ["x".repeat(129), "A password can have 128 characters at most."],
    ["two\nlines of it", "A password cannot contain line breaks or control characters."],
    [12345678, "A password must be text."],
  ])("%j is refused", async (password, message) => {
    expect(await register("Pat", password)).toMatchObject(refusal(400, message));
  });

  test("every character counts, spaces too, but not the Unicode form", async () => {
    const password = `${"🚀".repeat(126)}é `;
    await register("Quin", password);
    expect((await signIn("Quin", password.normalize("NFD"))).status).toBe(200);
    expect((await signIn("Quin", password.trim())).status).toBe(401);
  });

  test("they are hashed on Node's thread pool, and only the hash is stored", async () => {
    // An asynchronous job calls back, which `scryptSync` and a hash in JavaScript never do.
    const jobs = new Set();
    let finished = 0;
    const hook = createHook({
      init: (id, type) => void (type === "SCRYPTREQUEST" && jobs.add(id)),
      before: (id) => void (jobs.has(id) && finished++),
    }).enable();
    const { user } = (await register("Ray")).body;
    await signIn("Ray");
    hook.disable();
    expect(finished).toBe(2);
    const [{ password: stored }] = sql(data, "select password from account where userId = ?", user.id);
    expect(stored).toMatch(/^[\da-f]{32}:[\da-f]{128}$/);
  });

  test("a change needs the old one, and ends every other sign-in", async () => {
    const [here, there] = [(await register("Una")).body.token, (await signIn("Una")).body.token];
    const [kept, closed] = [await openLobby(here), await openLobby(there)];
    expect(await changePassword(here, "wrong horse", "battery staple")).toMatchObject(
      refusal(403, "That is not your current password."),
    );
    expect((await changePassword(here, PASSWORD, "short")).status).toBe(400);
    expect((await sessionOf(there)).user).not.toBeNull();

    expect((await changePassword(here, PASSWORD, "battery staple")).status).toBe(200);
    expect([await closed.left, await answersPing(kept)]).toEqual([CLOSED.signedOut, true]);
    expect([(await sessionOf(here)).role, (await sessionOf(there)).role]).toEqual(["player", null]);
    expect([(await signIn("Una")).status, (await signIn("Una", "battery staple")).status]).toEqual([
      401, 200,
    ]);
  });

  test("a sign-in that is being checked when the password changes does not outlive it", async () => {
    const { user } = (await register("Vic")).body;
    const reset = () => sql(data, "update account set password = 'reset:reset' where userId = ?", user.id);
    const hook = createHook({
      init: (_, type) => void (type === "SCRYPTREQUEST" && reset()),
    }).enable();
    const answer = await signIn("Vic");
    hook.disable();
    expect(answer.status).toBe(401);
    expect(sql(data, "select id from session where userId = ?", user.id)).toHaveLength(1);
  });

  test("a guest has none to change", async () => {
    expect(await changePassword((await guest("Wes")).token, "", PASSWORD)).toMatchObject(
      refusal(403, "A guest has no password. Register first."),
    );
  });
});

describe("signing out", () => {
  test("ends that sign-in and closes its sockets, and no others", async () => {
    const [here, there] = [(await register("Xia")).body.token, (await signIn("Xia")).body.token];
    const [closed, kept] = [await openLobby(here), await openLobby(there)];
    const { headers } = await call(url, "DELETE", "/api/session", { token: here });
    expect(headers.getSetCookie()).toContainEqual(
      expect.stringMatching(/^wardroom.session_token=; Max-Age=0/),
    );
    expect([await closed.left, await answersPing(kept)]).toEqual([CLOSED.signedOut, true]);
    expect([(await sessionOf(here)).role, (await sessionOf(there)).role]).toEqual([null, "player"]);
  });

  test("is no error for someone who is signed out already", async () => {
    expect((await call(url, "DELETE", "/api/session", { token: "made-up" })).status).toBe(200);
  });

  test("cannot be asked for by another site's page", async () => {
    const { token } = await guest("Yan");
    const headers = { origin: "https://elsewhere.example" };
    expect((await call(url, "DELETE", "/api/session", { token, headers })).status).toBe(403);
    expect((await sessionOf(token)).role).toBe("guest");
  });
});

describe("attempts", () => {
  test("a name gets ten a minute, however it is spelt, and its sign-ins go on working", async () => {
    const { token } = (await register("Zed")).body;
    const guesses = Array.from({ length: 12 }, (_, index) => signIn(index % 2 ? "ZED" : "zed", "a guess"));
    expect(statuses(await Promise.all(guesses))).toEqual([...Array(9).fill(401), 429, 429, 429]);
    const tooMany = refusal(429, "Too many attempts for this name. Try again in a minute.");
    expect(await signIn("Zed")).toMatchObject(tooMany);
    expect(await changePassword(token, PASSWORD, "battery staple")).toMatchObject({ status: 200 });
    expect([(await sessionOf(token)).role, (await register("Zia")).status]).toEqual(["player", 200]);
  });
});
