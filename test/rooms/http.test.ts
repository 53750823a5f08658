import { request as httpRequest } from "node:http";
import { describe, expect, test } from "vitest";
import { call } from "../support/api.ts";
import { testServer } from "../support/server.ts";

const { url, guest } = await testServer({ publicUrl: "https://games.example.org" });
const signIn = (name, headers) => call(url, "POST", "/api/guests", { body: { name }, headers });
const cookieOf = ({ headers }) => headers.getSetCookie()[0];

describe("guests", () => {
  test("a name is all it takes, and the cookie lasts a year over plain HTTP", async () => {
    const answer = await signIn("Ada");
    expect(cookieOf(answer)).toMatch(/Max-Age=31536000;.*HttpOnly; SameSite=Lax$/);
    const session = await call(url, "GET", "/api/session", {
      headers: { cookie: cookieOf(answer).split(";")[0] },
    });
    expect(session.body).toEqual({
      user: answer.body.user,
      role: "guest",
      mayCreateRooms: true,
      shareUrl: "https://games.example.org",
      policy: { guests: true, registration: true, roomCreators: "everyone" },
      passwordLength: { min: 8, max: 128 },
    });
  });

  test("the cookie is secure when the page is", async () => {
    expect(cookieOf(await signIn("Ada", { origin: "https://games.example.org" }))).toMatch(/; Secure$/);
  });

  test.each([
    ["Al", "Al"],
    ["李雷", "李雷"],
    ["Zoe\u0308", "Zoë"],
    ["\ufeff Ada \u00a0 King\r\n", "Ada King"],
    ["<b>'; DROP TABLE--", "<b>'; DROP TABLE--"],
    ["🚀".repeat(24), "🚀".repeat(24)],
  ])("%j is stored as %j", async (typed, stored) => {
    const { token } = (await signIn(typed)).body;
    expect((await call(url, "GET", "/api/session", { token })).body.user.name).toBe(stored);
  });

  test.each([
    ["", "A name cannot be empty."],
    [" \u200b\u2800", "A name cannot be empty."],
    ["x".repeat(25), "A name can have 24 characters at most."],
    ["a\u0000b", "A name cannot contain control characters."],
    ["a\u202eb", "A name cannot contain control characters."],
    [7, "A name must be text."],
  ])("%j is refused", async (name, message) => {
    expect(await signIn(name)).toMatchObject({ status: 400, body: { error: "invalid", message } });
  });

  test.each([undefined, "made-up"])("rooms need a sign-in, not the token %s", async (token) => {
    for (const [method, path] of [
      ["GET", "/api/rooms"],
      ["POST", "/api/rooms"],
      ["POST", "/api/rooms/any/join"],
      ["DELETE", "/api/rooms/any"],
      ["POST", "/api/lobby/join"],
    ]) {
      expect(await call(url, method, path, { token })).toMatchObject({
        status: 401,
        body: { error: "unauthorized" },
      });
    }
  });
});

describe("rooms", () => {
  test("every option has a default", async () => {
    const ada = await guest("Ada");
    const id = await ada.create();
    const listed = (await ada.call("GET", "/api/rooms")).body.find((room) => room.id === id);
    expect(listed).toMatchObject({
      game: "arena",
      name: "Ada’s room",
      phase: "waiting",
      host: { id: ada.id },
    });
    expect(listed.seats).toHaveLength(6);
  });

  test.each([
    [{}, /which game/],
    [{ game: "lobby" }, /no such game/],
    [{ game: "arena", seats: 7 }, /6, 9 or 12 seats/],
    [{ game: "arena", seats: 1e9 }, /6, 9 or 12 seats/],
    [{ game: "arena", options: { hull: 0 } }, /^hull: /],
    [{ game: "arena", options: { hul: 5 } }, /"hul"/],
    [{ game: "arena", services: {} }, /"services"/],
  ])("%j is refused with the reason", async (body, reason) => {
    const answer = await (await guest("Ada")).call("POST", "/api/rooms", body);
    expect(answer).toMatchObject({ status: 400, body: { message: expect.stringMatching(reason) } });
  });

  test("a wrong link says so", async () => {
    const answer = await (await guest("Ada")).call("POST", "/api/rooms/nowhere/join");
    expect(answer).toMatchObject({
      status: 404,
      body: { message: "That room has closed, or the link is wrong." },
    });
  });
});

describe("what Colyseus and better-auth leave open", () => {
  test.each([
    "/matchmake/create/arena",
    "/matchmake/joinOrCreate/lobby",
    "/api/auth/update-user",
    "/colyseus",
  ])("%s is not served", async (path) => {
    const { token } = await guest("Ada");
    expect((await call(url, "POST", path, { token, body: {} })).status).toBe(404);
  });

  test("another site's page can neither act nor read", async () => {
    const answer = await signIn("Ada", { origin: "https://elsewhere.example" });
    expect(answer.status).toBe(403);
    expect(answer.headers.has("access-control-allow-origin")).toBe(false);
    expect((await signIn("Ada", { origin: url })).status).toBe(200);
  });

  test("a broken body gets a clear refusal", async () => {
    const headers = { "content-type": "application/json" };
    const broken = await fetch(`${url}/api/guests`, { method: "POST", headers, body: "{" });
    expect([broken.status, (await broken.json()).error]).toEqual([400, "invalid"]);
  });

  test.each([
    { "x-forwarded-proto": "https, http" },
    { host: "a b" },
    { cookie: "wardroom.session_token=%" },
  ])("the header %j does no harm", async (headers) => {
    const statusOf = (path) =>
      new Promise((resolve) =>
        httpRequest(url + path, { headers }, (answer) => resolve(answer.resume().statusCode)).end(),
      );
    expect([await statusOf("/healthz"), await statusOf("/api/session")]).toEqual([200, 200]);
  });
});

test("a wrong address gives a browser the page, but under /api the error is always JSON", async () => {
  async function answerAt(path) {
    const response = await fetch(url + path, { headers: { accept: "text/html, */*; q=0.2" } });
    await response.text();
    return [response.status, response.headers.get("content-type").split(";")[0]];
  }
  expect(await answerAt("/nowhere")).toEqual([404, "text/html"]);
  expect((await answerAt("/api/nowhere"))[1]).toBe("application/json");
});
