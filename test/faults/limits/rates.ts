import { matchMaker } from "@colyseus/core";
import { describe, expect, test, vi } from "vitest";
import { call } from "../../support/api.ts";
import { crowd, from, guest, limit, refusal, statusesOf, times, url } from "./rig.ts";

describe("rates of a minute", () => {
  let names = 0;
  const credentials = () => ({ name: `Nobody ${names++}`, password: "a guess" });
  /** The row, what the refusal calls it, whose it is, and a request that counts. Most are then refused for their body. */
  const RATES = [
    ["Requests with a sign-in", "requests", "id", "GET /api/rooms"],
    [
      "Requests for the session, the notice and word lists",
      "requests from this address",
      "address",
      "GET /api/notice",
    ],
    ["New guests", "new guests", "address", "POST /api/guests"],
    [
      "Sign-ins, registrations, password changes and deletions",
      "attempts from this address",
      "address",
      "POST /api/session",
      credentials,
    ],
    [
      "Password changes",
      "password changes",
      "id",
      "POST /api/password",
      () => ({ oldPassword: "a", newPassword: "long enough" }),
    ],
    ["Tries at deleting an account", "tries at your password", "id", "DELETE /api/account"],
    ["Downloads of your data", "downloads", "id", "GET /api/account/data"],
    [
      "Requests for profiles, games and leaderboards",
      "requests for records",
      "id",
      "GET /api/leaderboards/words",
    ],
    ["New rooms of a user", "new rooms", "id", "POST /api/rooms"],
    ["New rooms of an address", "new rooms from this address", "address", "POST /api/rooms/any/next"],
    [
      "Tries at a room's password",
      "tries at a room’s password",
      "address",
      "POST /api/rooms/any/join",
      () => ({ password: "a" }),
    ],
    [
      "New rooms with a password",
      "new rooms with a password",
      "address",
      "POST /api/rooms",
      () => ({ password: "a" }),
    ],
    ["Quick matches sought", "quick matches", "id", "PUT /api/lobby/seek"],
    ["Searches of who is online", "searches", "id", "GET /api/online"],
    ["Invitations sent", "invitations", "id", "POST /api/rooms/any/invitations", credentials],
    ["Saves of designs", "saves", "id", "PUT /api/designs/any"],
    ["New designs", "new designs", "address", "POST /api/designs"],
    ["Trials of a user", "tests", "id", "POST /api/trials"],
    [
      "Requests for puzzles and their scores",
      "requests for puzzles",
      "address",
      "GET /api/puzzles/any/scores",
    ],
    ["Attempts at puzzles", "attempts", "address", "POST /api/puzzles/any/attempts"],
    ["New puzzles of a user", "new puzzles", "id", "POST /api/puzzles", () => ({ design: 7 })],
    ["New puzzles of an address", "new puzzles", "address", "POST /api/puzzles", () => ({ design: 7 })],
  ];
  for (const [what, action, whose, route, body] of RATES) {
    limit(what, async (most) => {
      const ada = await guest();
      const [neighbour, stranger] = [await guest("Bo", ada.address), await guest("Cy")];
      const ask = (user) => user.call(...route.split(" "), body?.());
      matchMaker.presence.setex(`wardroom:rate:${action}:${ada[whose]}`, most - 1, 60);
      expect((await ask(ada)).status).not.toBe(429);
      expect(await ask(ada)).toMatchObject(refusal(429, `^Too many ${action}. Try again in a minute.$`));
      expect((await ask(neighbour)).status === 429).toBe(whose === "address");
      expect((await ask(stranger)).status).not.toBe(429);
    });
  }

  limit("Joins, the lobby's included", async (most) => {
    const [ada, bo] = await crowd(2);
    const expire = vi.spyOn(matchMaker.presence, "expire");
    const joins = times(most + 1, () => ada.call("POST", "/api/rooms/nowhere/join"));
    expect(await statusesOf(joins)).toEqual([...Array(most).fill(404), 429]);
    expect(await ada.call("POST", "/api/lobby/join")).toMatchObject(refusal(429, /Too many joins/));
    expect((await bo.call("POST", "/api/rooms/nowhere/join")).status).toBe(404);
    expect(expire.mock.calls.filter(([key]) => key.endsWith(`joins:${ada.id}`))).toEqual([
      [expect.any(String), 60],
    ]);
  });

  limit("Sign-ins and registrations under one name", async (most) => {
    const guess = (name) =>
      call(url, "POST", "/api/session", { body: { name, password: "a" }, headers: from() });
    expect(await statusesOf(times(most, () => guess("Zed")))).toEqual(Array(most).fill(401));
    expect(await guess("Zed")).toMatchObject(refusal(429, /attempts for this name/));
    expect((await guess("Zia")).status).toBe(401);
  });

  test.each([
    ["download", "GET", "/api/account/data"],
    ["test", "POST", "/api/trials"],
  ])("a user has one %s at a time", async (action, method, path) => {
    const [ada, bo] = await crowd(2);
    matchMaker.presence.setex(`wardroom:busy:${action}:${ada.id}`, 1, 60);
    expect(await ada.call(method, path)).toMatchObject(refusal(429, /running already/));
    expect((await bo.call(method, path)).status).not.toBe(429);
  });
});
