import { CLOSED } from "@wardroom/rooms/protocol";
import { describe, expect, test } from "vitest";
import { refusalOf, seatsOf, until } from "../support/arena.ts";
import { testServer } from "../support/server.ts";
import { seatedTable, storedTable } from "../support/table.ts";

const { url, guest, data } = await testServer();

const knock = (user, id, body) => user.call("POST", `/api/rooms/${id}/join`, body);
const isListed = async (user, id) =>
  (await user.call("GET", "/api/rooms")).body.some((room) => room.id === id);

describe.each([
  { game: "arena", options: { hull: 250 } },
  { game: "sequence", options: { sides: 3, turnSeconds: 30 } },
])("the host of a room of $game", ({ game, options }) => {
  const open = (request) => seatedTable(guest, [0, 1], { game, seats: 6, ...request });

  test("sets the options and the number of seats, and nobody loses theirs", async () => {
    const [host, player] = (await open({ seats: 12 })).rooms;
    await host.request("swapSeats", { from: 1, to: 11 });
    await host.request("setUp", { seats: 6, options });
    expect(seatsOf(host)).toEqual(["Seat 0", "", "", "", "", "Seat 1"]);
    expect(await refusalOf(host.request("setUp", { seats: 7 }))).toMatch(/\d/);
    await host.request("setUp", { seats: 9 });
    await host.request("start");
    await until(() => player.state.phase === "playing");
    expect(JSON.parse(player.state.options)).toMatchObject(options);
    expect(game === "arena" ? 3 * player.state.ships.length : player.state.secrets.size).toBe(9);
  });

  test("hides it: strangers never hear of it, and its link still works", async () => {
    const stranger = await guest("Stranger");
    const lobby = await stranger.joinLobby();
    await until(() => lobby.heard.rooms[0]);
    const { id, guests, rooms } = await open({ hidden: true });
    expect([await isListed(stranger, id), await isListed(guests[1], id)]).toEqual([false, true]);
    expect((await knock(stranger, id)).status).toBe(200);
    const marker = await stranger.create();
    await until(() => lobby.heard.roomChanged.some((room) => room.id === marker));
    expect(JSON.stringify(lobby.heard)).not.toContain(id);

    await rooms[0].request("configure", { hidden: false, name: "Open house" });
    await until(() => lobby.heard.roomChanged.some(({ name }) => name === "Open house"));
    await rooms[0].request("configure", { hidden: true });
    await expect.poll(() => lobby.heard.roomClosed).toContainEqual({ id });
  });

  test("locks it against newcomers alone", async () => {
    const { id, guests, rooms } = await open();
    await rooms[0].request("configure", { locked: true });
    expect((await knock(await guest("Late"), id)).body.message).toBe("The host has locked this room.");
    expect((await knock(guests[1], id)).status).toBe(200);
  });

  test("gives it a password, which is asked for once and never sent", async () => {
    const [host, friend] = [await guest("Host"), await guest("Friend")];
    const id = await host.create({ game, password: "swordfish" });
    expect((await knock(friend, id)).body).toEqual({
      error: "password",
      message: "This room has a password.",
    });
    expect((await knock(friend, id, { password: "tuna" })).body.message).toBe("That is not the password.");
    const room = await friend.join(id, url, { password: "swordfish " });
    expect((await knock(friend, id)).status).toBe(200);
    const sent = JSON.stringify([room.state, (await friend.call("GET", "/api/rooms")).body]);
    expect(sent).not.toMatch(/swordfish|passwordHash/);

    await (await host.join(id)).request("configure", { password: "" });
    expect((await knock(await guest("Anyone"), id)).status).toBe(200);
  });

  test("removes a player for good, and hands the role on", async () => {
    const { id, guests, rooms } = await open();
    await rooms[0].request("makeHost", { userId: guests[1].id });
    await rooms[1].request("remove", { userId: guests[0].id });
    expect(await rooms[0].left).toBe(CLOSED.removed);
    expect(seatsOf(rooms[1])[0]).toBe("");
    expect((await knock(guests[0], id)).body.message).toBe("The host has removed you from this room.");
  });

  test("is the only one with these powers", async () => {
    const { guests, rooms } = await open();
    for (const [name, payload] of Object.entries({
      setUp: { seats: 12 },
      swapSeats: { from: 0, to: 1 },
      configure: { locked: true },
      remove: { userId: guests[0].id },
      makeHost: { userId: guests[1].id },
    })) {
      expect(await refusalOf(rooms[1].request(name, payload))).toMatch(/^Only the host can/);
    }
  });

  test("is replaced when they leave", async () => {
    const { guests, rooms } = await open();
    await rooms[0].leave();
    await until(() => rooms[1].state.hostId === guests[1].id);
  });
});

test("a table's password is stored hashed", async () => {
  const id = await (await guest("Host")).create({ game: "sequence", password: "swordfish" });
  const { door } = storedTable(data, id);
  expect(door.passwordHash).toMatch(/^[0-9a-f]{32}:[0-9a-f]{128}$/);
});
