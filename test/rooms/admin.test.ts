import { matchMaker } from "@colyseus/core";
import { CLOSED } from "@wardroom/rooms/protocol";
import { describe, expect, test } from "vitest";
import { call } from "../support/api.ts";
import { until } from "../support/arena.ts";
import { draftWith, saveDesign } from "../support/designs.ts";
import { gameOf, memberMaker, PASSWORD, putToSleep, resign } from "../support/members.ts";
import { testServer } from "../support/server.ts";
import { playMoves, sql, viewOf } from "../support/table.ts";

const { url, data, guest } = await testServer({ graceMs: 100 });
const member = memberMaker(url, data);
const admin = await member("Root", "admin");

const ask = (method, path, body) => admin.call(method, `/api/admin${path}`, body);
const find = async (list, query) => (await ask("GET", `/${list}?${new URLSearchParams(query)}`)).body;
const namesOf = async (list, query) => (await find(list, query)).items.map(({ name }) => name);
const close = (id, closed = true) => ask("PUT", `/rooms/${id}/closed`, { closed });
const ban = ({ id }, banned = true) => ask("PUT", `/users/${id}/banned`, { banned });
const knock = (user, id) => user.call("POST", `/api/rooms/${id}/join`, {});
const sessionOf = async (user) => (await user.call("GET", "/api/session")).body;
const signIn = (name) => call(url, "POST", "/api/session", { body: { name, password: PASSWORD } });

test("every route refuses a stranger, a guest and a member", async () => {
  const [player, visitor] = [await member("Player"), await guest("Visitor")];
  const [room, design] = [await visitor.create(), await saveDesign(player, draftWith(""))];
  const routes = [
    ...["/rooms", "/users", "/designs"].map((path) => ["GET", path]),
    ["PUT", `/rooms/${room}/closed`, { closed: true }],
    ["POST", "/users", { name: "Mole", password: PASSWORD, role: "admin" }],
    ["PUT", `/users/${admin.id}/banned`, { banned: true }],
    ["DELETE", `/designs/${design.id}/published`],
  ];
  for (const [method, path, body] of routes) {
    const tries = [undefined, visitor.token, player.token].map((token) =>
      call(url, method, `/api/admin${path}`, { token, body }),
    );
    expect([path, ...(await Promise.all(tries)).map(({ status }) => status)]).toEqual([path, 401, 403, 403]);
  }
  expect([(await knock(player, room)).status, await namesOf("users", { search: "Mole" })]).toEqual([200, []]);
});

test("bad input is refused in a sentence", async () => {
  const answers = await Promise.all([
    ask("GET", "/rooms?page=-1"),
    ask("GET", "/users?only=cats"),
    ask("GET", "/designs?search=a&search=b"),
    ask("PUT", "/rooms/nowhere/closed", {}),
    ask("POST", "/users", { name: "Short", password: "x" }),
    ask("POST", "/users", { name: "root", password: PASSWORD }),
    ask("POST", "/users", { name: "King", password: PASSWORD, role: "king" }),
    ban(admin),
    close("nowhere"),
    close("nowhere", false),
    ban({ id: "nobody" }),
    ask("DELETE", "/designs/nothing/published"),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([...Array(8).fill(400), ...Array(4).fill(404)]);
  for (const { body } of answers) expect(body.message).toMatch(/^[A-Z].*\.$/);
});

describe("rooms", () => {
  test("are listed when hidden or asleep, once each across pages, and found by name, player or id", async () => {
    const [host, zoe] = [await guest("Host"), await guest("Zoë")];
    const asleep = await gameOf([host, zoe], { name: "<b>Fleet</b> 100%", hidden: true });
    await putToSleep(asleep, host);
    const ids = [asleep.id];
    for (let number = 0; number < 21; number++)
      ids.unshift(
        await host.create({ game: number % 2 ? "arena" : "sequence", name: `Fleet ${number}`, hidden: true }),
      );
    const pages = [
      await find("rooms", { search: "fleet" }),
      await find("rooms", { search: "fleet", page: 2 }),
    ];
    expect(pages.map(({ more }) => more)).toEqual([true, false]);
    expect(pages.flatMap(({ items }) => items.map(({ id }) => id)).sort()).toEqual(ids.sort());
    for (const search of ["ZOË", "%", asleep.id]) {
      expect((await find("rooms", { search })).items).toMatchObject([
        { name: "<b>Fleet</b> 100%", hidden: true, asleep: true, closed: false },
      ]);
    }
  });

  test("an arena that is closed tells its people why, and is gone", async () => {
    const host = await guest("Pilot");
    const id = await host.create();
    const room = await host.join(id);
    await room.request("start");
    expect((await close(id)).status).toBe(200);
    expect([await room.left, (await knock(host, id)).status]).toEqual([CLOSED.byAdmin, 404]);
  });

  test.each(["awake", "asleep"])(
    "a table closed while %s stays shut, and reopens with every move",
    async (state) => {
      const users = [await guest("Ada"), await guest("Bo")];
      const table = await gameOf(users);
      await playMoves(table.rooms, 3);
      const view = viewOf(table.rooms[0]);
      if (state === "asleep") await putToSleep(table, users[0]);
      const lobby = await users[0].joinLobby();
      await until(() => lobby.heard.rooms.length > 0);
      await close(table.id);
      if (state === "awake") expect(await table.rooms[1].left).toBe(CLOSED.byAdmin);
      await until(() => lobby.heard.roomClosed.some(({ id }) => id === table.id));

      expect(await knock(users[0], table.id)).toMatchObject({
        status: 403,
        body: { message: "An admin has closed this room." },
      });
      expect((await users[0].call("GET", "/api/rooms")).body.map(({ id }) => id)).not.toContain(table.id);
      expect((await find("rooms", { search: table.id })).items).toMatchObject([{ closed: true }]);
      await close(table.id, false);
      expect(viewOf(await users[0].join(table.id))).toEqual(view);
    },
  );

  test("a table that woke just as it was closed lets nobody in", async () => {
    const host = await guest("Racer");
    const { id } = await gameOf([host], { seats: 2 });
    sql(data, "update gameTable set closedAt = 'now' where id = ?", id);
    expect((await knock(host, id)).status).toBe(403);
    await expect.poll(() => matchMaker.query({ roomId: id })).toEqual([]);
  });
});

describe("users", () => {
  test("one who is added can sign in, and is found by part of their name", async () => {
    const added = await ask("POST", "/users", { name: "<i>Straße_1</i>", password: PASSWORD, role: "admin" });
    const user = { id: expect.any(String), name: "<i>Straße_1</i>", role: "admin", bannedAt: null };
    expect(added.body).toEqual({ ...user, createdAt: expect.any(String) });
    expect((await signIn(user.name)).status).toBe(200);
    for (const search of ["strasse", "_", added.body.id])
      expect((await find("users", { search })).items).toEqual([added.body]);
    expect(await namesOf("users", { search: "strasse", only: "guests" })).toEqual([]);
  });

  test("are paged", async () => {
    const crowd = await Promise.all(Array.from({ length: 21 }, () => guest("Crowd")));
    const pages = [
      await find("users", { search: "crowd" }),
      await find("users", { search: "crowd", page: 2 }),
    ];
    expect(pages.flatMap(({ items }) => items.map(({ id }) => id)).sort()).toEqual(
      crowd.map(({ id }) => id).sort(),
    );
  });

  test("a ban closes a member's sockets, says why, and takes them off the leaderboard until it is lifted", async () => {
    const [rude, kind] = [await member("Rude"), await member("Kind")];
    const table = await gameOf([rude, kind]);
    await resign(table, 1);
    const lobby = await rude.joinLobby();
    const board = async () => (await kind.call("GET", "/api/leaderboards/sequence")).body;
    await ban(rude);
    expect([await lobby.left, await table.rooms[0].left]).toEqual([CLOSED.banned, CLOSED.banned]);
    expect(await sessionOf(rude)).toMatchObject({ user: null, banned: true });
    expect([(await knock(rude, table.id)).status, (await signIn("Rude")).status]).toEqual([401, 403]);
    expect(await namesOf("users", { only: "banned" })).toEqual(["Rude"]);
    expect(await board()).toMatchObject({ items: [{ user: { name: "Kind" }, rank: 1 }], own: { rank: 1 } });

    await ban(rude, false);
    expect([(await signIn("Rude")).status, (await board()).own.rank]).toEqual([200, 2]);
    await ban(kind, false);
    expect((await sessionOf(kind)).user.id).toBe(kind.id);
  });

  test("a ban takes its user's lines out of the lobby's chat and a room's, for those there and those who come", async () => {
    const [loud, calm] = [await guest("Loud"), await guest("Calm")];
    const id = await calm.create({ game: "sequence" });
    const enter = (user) => Promise.all([user.joinLobby(), user.join(id)]);
    const [calms, louds] = [await enter(calm), await enter(loud)];
    for (const room of louds) await room.request("chat", { text: "Buy my coins" });
    for (const room of calms) await room.request("chat", { text: "Evening" });
    await ban(loud);
    for (const room of [...calms, ...(await enter(await guest("Late")))])
      await expect.poll(() => room.heard.chatHistory.at(-1)?.map(({ text }) => text)).toEqual(["Evening"]);
  });

  test("a banned guest cannot register their way out, and has their seat back when unbanned", async () => {
    const rude = await guest("Heckler");
    const { id, rooms } = await gameOf([rude], { seats: 2 });
    await ban(rude);
    expect(await rooms[0].left).toBe(CLOSED.banned);
    expect((await rude.call("POST", "/api/members", { name: "Reformed", password: PASSWORD })).status).toBe(
      403,
    );
    await ban(rude, false);
    expect((await rude.join(id)).state.seats.get("0").userId).toBe(rude.id);
  });
});

test("a design that is unpublished leaves the gallery for good, and stays its author's", async () => {
  const author = await guest("Author");
  const { id } = await saveDesign(author, draftWith("", "Tasteless"));
  const publish = () => author.call("PUT", `/api/designs/${id}/published`, { published: true });
  await publish();
  for (const search of ["taste", "author"])
    expect((await find("designs", { search })).items).toMatchObject([{ id, author: { name: "Author" } }]);
  await ask("DELETE", `/designs/${id}/published`);
  expect(await publish()).toMatchObject({
    status: 403,
    body: { message: expect.stringMatching(/An admin/) },
  });
  expect((await author.call("GET", "/api/designs")).body).toMatchObject({ own: [{ id }], gallery: [] });
});
