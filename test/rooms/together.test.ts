import { CLOSED } from "@wardroom/rooms/protocol";
import { describe, expect, test } from "vitest";
import { call } from "../support/api.ts";
import { until } from "../support/arena.ts";
import { testServer } from "../support/server.ts";
import { seatedTable, sql, startedTable } from "../support/table.ts";

const { url, data, guest } = await testServer();

const guests = (...names) => Promise.all(names.map(guest));
const refusal = (status, message) => ({ status, body: { message: expect.stringContaining(message) } });
const invite = (from, id, invitee) => from.call("POST", `/api/rooms/${id}/invitations`, invitee);
const invitationsOf = async (user) => (await user.call("GET", "/api/invitations")).body;
const holders = ({ state }) => Array.from(state.seats.values(), ({ userId }) => userId);
const onlineAs = async (user, name) => (await user.call("GET", `/api/online?name=${name}`)).body.people;

describe("the lounge", () => {
  test("shows who is online and in which game, and never a hidden room's id", async () => {
    const [ada, zoe] = await guests("Ada", "Zoë");
    const id = await zoe.create({ game: "sequence", hidden: true });
    const room = await zoe.join(id);
    const lobby = await ada.joinLobby();
    const playing = { id: zoe.id, name: "Zoë", game: "sequence" };
    await expect
      .poll(() => lobby.heard.online?.at(-1))
      .toEqual({ count: 2, people: [{ id: ada.id, name: "Ada", game: null }, playing] });
    expect(await onlineAs(ada, "zo")).toEqual([playing]);
    expect(JSON.stringify(lobby.heard)).not.toContain(id);
    await room.leave();
    await expect.poll(() => lobby.heard.online.at(-1).count).toBe(1);
  });

  test("chat reaches the lobby and whoever comes later, and a flood is refused", async () => {
    const [ada, bo] = await guests("Ada", "Bo");
    const first = await ada.joinLobby();
    await first.request("chat", { text: " <b>Anyone?</b> ", to: "crew" });
    const line = { from: { id: ada.id, name: "Ada" }, to: "room", text: "<b>Anyone?</b>" };
    const second = await bo.joinLobby();
    await expect.poll(() => second.heard.chatHistory[0]).toMatchObject([line]);
    const flood = await Promise.allSettled(
      Array.from({ length: 20 }, () => second.request("chat", { text: "Me" })),
    );
    expect(flood.at(-1).reason.reason).toContain("too quickly");
    await until(() => first.heard.chat.at(-1)?.text === "Me");
  });

  test("an admin's notice reaches every room and later arrivals, and nobody else can post one", async () => {
    const [admin, bo] = await guests("Admin", "Bo");
    const rooms = [await bo.joinLobby(), await bo.join(await bo.create())];
    for (const method of ["PUT", "DELETE"])
      expect(await admin.call(method, "/api/notice", { text: "Mine" })).toMatchObject({ status: 403 });
    sql(data, "update user set role = 'admin' where id = ?", admin.id);
    expect(await admin.call("PUT", "/api/notice", { text: "x".repeat(301) })).toMatchObject(
      refusal(400, "300"),
    );
    await admin.call("PUT", "/api/notice", { text: "Old" });
    const { body } = await admin.call("PUT", "/api/notice", { text: "Closing at ten" });
    expect(body.notice.text).toBe("Closing at ten");
    for (const room of rooms) await expect.poll(() => room.heard.notice?.at(-1)).toEqual(body);
    expect((await call(url, "GET", "/api/notice")).body).toEqual(body);
    await admin.call("DELETE", "/api/notice");
    await expect.poll(() => rooms[1].heard.notice.at(-1)).toEqual({ notice: null });
  });
});

describe("an invitation", () => {
  test("waits for someone who is away, opens the host's door, and is used up by coming", async () => {
    const [ada, away, other] = await guests("Ada", "Émile", "Other");
    const id = await ada.create({ game: "words", name: "Tiles", hidden: true, password: "sesame" });
    expect((await invite(ada, id, { name: " ÉMILE " })).body).toEqual({
      to: { id: away.id, name: "Émile" },
      online: false,
    });
    expect(await invitationsOf(away)).toMatchObject([
      { roomId: id, roomName: "Tiles", game: "words", from: { id: ada.id } },
    ]);
    expect(await invitationsOf(other)).toEqual([]);
    await away.join(id);
    expect(await invitationsOf(away)).toEqual([]);
  });

  test("reaches its person in another room, and ends when declined, a week old, or its room is gone", async () => {
    const [ada, bo] = await guests("Ada", "Bo");
    const elsewhere = await bo.join(await bo.create());
    const ids = [];
    for (let count = 0; count < 4; count++) {
      ids.push(await ada.create({ game: "sequence" }));
      await invite(ada, ids.at(-1), { userId: bo.id });
    }
    await until(() => elsewhere.heard.invitationsChanged?.length === 4);
    expect((await invitationsOf(bo)).map(({ roomId }) => roomId)).toEqual([ids[3], ids[2], ids[1]]);
    await bo.call("DELETE", `/api/invitations/${ids[3]}`);
    await ada.call("DELETE", `/api/rooms/${ids[2]}`);
    expect(await invitationsOf(bo)).toMatchObject([{ roomId: ids[1] }]);
    sql(data, "update invitation set sentAt = '2020-01-01T00:00:00.000Z' where toId = ?", bo.id);
    expect(await invitationsOf(bo)).toEqual([]);
  });

  test("goes to the namesake who is online, and is refused where it would be a guess", async () => {
    const [ada, first, second] = await guests("Asker", "Sam", "sam");
    const id = await ada.create();
    expect(await invite(ada, id, { name: "Sam" })).toMatchObject(refusal(400, "Several guests"));
    expect(await invite(ada, id, { name: "Nobody" })).toMatchObject(refusal(404, "Nobody here"));
    expect(await invite(ada, id, { name: "Asker" })).toMatchObject(refusal(400, "That is you"));
    expect(await invite(ada, id, {})).toMatchObject(refusal(400, "A name"));
    await second.joinLobby();
    await expect.poll(() => onlineAs(ada, "sam")).toHaveLength(1);
    expect((await invite(ada, id, { name: "Sam" })).body).toMatchObject({
      to: { id: second.id },
      online: true,
    });
    expect(await invitationsOf(first)).toEqual([]);
  });

  test("from anyone but the host passes no password, lock or removal", async () => {
    const {
      id,
      guests: [, player],
      rooms: [host],
    } = await seatedTable(guest, [0, 1]);
    const [friend, stranger] = await guests("Friend", "Stranger");
    const asked = { userId: friend.id };
    expect(await invite(stranger, id, asked)).toMatchObject(refusal(403, "in a room"));
    await host.request("configure", { password: "sesame" });
    expect(await invite(player, id, asked)).toMatchObject({ status: 200 });
    await expect(friend.join(id)).rejects.toThrow("password");
    await friend.join(id, url, { password: "sesame" });
    expect(await invite(player, id, asked)).toMatchObject(refusal(400, "here already"));
    await host.request("remove", asked);
    await until(() => !host.state.people.has(friend.id));
    expect(await invite(player, id, asked)).toMatchObject(refusal(403, "removed"));
    await host.request("configure", { locked: true });
    expect(await invite(player, id, { userId: stranger.id })).toMatchObject(refusal(403, "Only the host"));
  });
});

describe("a quick match", () => {
  const seek = (user, game) => user.call("PUT", "/api/lobby/seek", { game });

  test.each([
    ["sequence", [0, 1]],
    ["words", [0, 1]],
    ["pioneers", [0, 1, 2, 3]],
    ["arena", [0, 3, 1, 4, 2, 5]],
  ])("of %s seats a full game, and starts when everyone has arrived", async (game, seats) => {
    const users = await guests(...seats.map((seat) => `Seeker ${seat}`));
    const lobbies = await Promise.all(users.map((user) => user.joinLobby()));
    for (const user of users) await seek(user, game);
    await until(() => lobbies.every(({ heard }) => heard.matched));
    const rooms = [];
    for (const [at, user] of users.entries()) {
      expect(rooms[0]?.state.phase ?? "waiting").toBe("waiting");
      rooms.push(await user.join(lobbies[at].heard.matched[0].id));
    }
    await until(() => rooms[0].state.phase === "playing");
    expect(seats.map((seat) => holders(rooms[0])[seat])).toEqual(users.map(({ id }) => id));
    expect(JSON.parse(rooms[0].state.options).turnSeconds).toBe(game === "arena" ? undefined : 120);
    await rooms[0].request("chat", { text: "Good luck" });
    await users[0].call("DELETE", `/api/rooms/${rooms[0].roomId}`);
  });

  test("is not made with someone who stopped looking or left", async () => {
    const [ada, bo, cy] = await guests("Ada", "Bo", "Cy");
    expect(await seek(ada, "sequence")).toMatchObject(refusal(403, "Join the lobby"));
    const [, leaving, watching] = await Promise.all([ada, bo, cy].map((user) => user.joinLobby()));
    expect(await seek(ada, "chess")).toMatchObject(refusal(400, "no such game"));
    await seek(ada, "sequence");
    await ada.call("DELETE", "/api/lobby/seek");
    await seek(bo, "sequence");
    await expect.poll(() => watching.heard.seeks.at(-1)).toEqual({ waiting: { sequence: 1 }, own: null });
    await leaving.leave(false);
    await expect.poll(() => watching.heard.seeks.at(-1).waiting).toEqual({});
    await seek(cy, "sequence");
    await expect
      .poll(() => watching.heard.seeks.at(-1).own)
      .toEqual({ game: "sequence", waiting: 1, wanted: 2 });
    expect(watching.heard.matched).toBeUndefined();
  });
});

describe("moving on to another game", () => {
  const moveOn = (user, id, game) => user.call("POST", `/api/rooms/${id}/next`, { game });

  test("takes players, spectators and the door along, invites whoever is away, and keeps the old game", async () => {
    const { id, guests: users, rooms } = await startedTable(guest, [0, 1, 2, 3], { name: "Friday" });
    const [watcher, stranger] = await guests("Watcher", "Stranger");
    const watching = await watcher.join(id);
    await rooms[0].request("configure", { password: "sesame" });
    await rooms[3].leave(false);
    await until(() => !rooms[0].state.people.has(users[3].id));
    expect(await moveOn(users[1], id, "words")).toMatchObject(refusal(403, "Only the host"));

    const { body: next } = await moveOn(users[0], id, "words");
    for (const room of [rooms[1], watching]) await expect.poll(() => room.heard.movedOn).toEqual([next]);
    const arrived = await watcher.join(next.id);
    expect(arrived.name).toBe("words");
    expect(arrived.state).toMatchObject({ name: "Friday", hostId: users[0].id, phase: "waiting" });
    expect(holders(arrived)).toEqual([...users.slice(0, 3).map((user) => user.id), ""]);
    await expect(stranger.join(next.id)).rejects.toThrow("password");
    expect(await invitationsOf(users[3])).toMatchObject([{ roomId: next.id }]);
    expect((await users[3].join(id)).state.phase).toBe("playing");
  });

  test("leaves no empty room behind, and those for whom the game has no seat watch", async () => {
    const { id, guests: users, rooms } = await seatedTable(guest, [0, 1, 2, 3, 4, 5, [6, 7]]);
    const { body: arena } = await moveOn(users[0], id, "arena");
    expect(await rooms[1].left).toBe(CLOSED.roomDeleted);
    expect(rooms[1].heard.movedOn).toEqual([arena]);
    const [crews] = await Promise.all(users.map((user) => user.join(arena.id)));
    expect(holders(crews)).toEqual([0, 3, 6, 1, 4, -1, 2, 5, -1].map((at) => users[at]?.id ?? ""));
    await until(() => crews.state.people.size === 7);

    const { body: island } = await moveOn(users[0], arena.id, "pioneers");
    expect(holders(await users[0].join(island.id)).filter(Boolean)).toHaveLength(6);
  });
});
