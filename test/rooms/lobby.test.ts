import { CLOSED } from "@wardroom/rooms/protocol";
import { expect, test } from "vitest";
import { until } from "../support/arena.ts";
import { testServer } from "../support/server.ts";

const { guest } = await testServer({ graceMs: 2000, emptyRoomMs: 3000 });

const newest = (lobby, id) => lobby.heard.roomChanged.findLast((room) => room.id === id);
const closed = (lobby, id) => until(() => lobby.heard.roomClosed.some((room) => room.id === id));

test("the lobby follows a room's seats and state as they change", async () => {
  const [ada, bo] = [await guest("Ada"), await guest("Bo")];
  const lobby = await bo.joinLobby();
  const id = await ada.create({ name: "Fleet action" });
  const room = await ada.join(id);
  await expect
    .poll(() => newest(lobby, id))
    .toMatchObject({ name: "Fleet action", phase: "waiting", spectators: 1 });
  await room.request("sit", { seat: 4 });
  await expect
    .poll(() => newest(lobby, id).seats[4])
    .toEqual({ holder: "person", userId: ada.id, name: "Ada" });
  await room.request("start");
  await expect.poll(() => newest(lobby, id)).toMatchObject({ phase: "playing", spectators: 0 });

  const late = await bo.joinLobby();
  await expect.poll(() => late.heard.rooms[0]).toContainEqual(newest(lobby, id));
});

test("only the host deletes a room, and those inside are told", async () => {
  const [ada, bo] = [await guest("Ada"), await guest("Bo")];
  const lobby = await bo.joinLobby();
  const id = await ada.create();
  const [own, room] = [await ada.join(id), await bo.join(id)];
  await own.request("start");
  expect((await bo.call("DELETE", `/api/rooms/${id}`)).status).toBe(403);
  expect((await ada.call("DELETE", `/api/rooms/${id}`)).status).toBe(200);
  expect(await room.left).toBe(CLOSED.roomDeleted);
  await closed(lobby, id);
  expect((await bo.call("POST", `/api/rooms/${id}/join`)).status).toBe(404);
});

test("a room that nobody opens closes by itself", async () => {
  const ada = await guest("Ada");
  const lobby = await ada.joinLobby();
  await closed(lobby, await ada.create());
});

test("the lobby cannot be deleted, and a filter message harms nobody else", async () => {
  const [ada, bo] = [await guest("Ada"), await guest("Bo")];
  const [lobby, rogue] = [await ada.joinLobby(), await bo.joinLobby()];
  expect((await bo.call("DELETE", `/api/rooms/${rogue.roomId}`)).status).toBe(404);
  rogue.send("filter", { metadata: { a: null }, name: {} });
  await rogue.left;
  const id = await ada.create();
  await until(() => newest(lobby, id));
});
