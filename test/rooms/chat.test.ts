import { expect, test } from "vitest";
import { crewedArena, refusalOf, until } from "../support/arena.ts";
import { testServer } from "../support/server.ts";

const { guest } = await testServer();

const textsOf = (lines) => lines.map(({ text }) => text);

test("crew chat reaches the crew alone, now and in the history", async () => {
  const { id, guests, rooms } = await crewedArena(guest, [0, 2, 3]);
  const watcher = await guest("Watcher");
  rooms.push(await watcher.join(id));
  await rooms[0].request("chat", { text: "Go left", to: "crew" });
  await rooms[0].request("chat", { text: "<b>Good luck</b>" });
  await until(() => rooms.every((room) => room.heard.chat.at(-1)?.to === "room"));
  const [all, open] = [["Go left", "<b>Good luck</b>"], ["<b>Good luck</b>"]];
  expect(rooms.map((room) => textsOf(room.heard.chat))).toEqual([all, all, open, open]);

  // Joining the crew shows nothing that it said before.
  await rooms[3].request("sit", { seat: 1 });
  const again = [await guests[1].join(id), await watcher.join(id)];
  await expect.poll(() => again.map((room) => textsOf(room.heard.chatHistory.flat()))).toEqual([all, open]);
});

test("a spectator has no crew to talk to", async () => {
  const ada = await guest("Ada");
  const room = await ada.join(await ada.create());
  expect(await refusalOf(room.request("chat", { text: "Psst", to: "crew" }))).toBe(
    "Take a seat to talk to a crew.",
  );
});

test.each([
  [" ", "A message cannot be empty."],
  ["x".repeat(301), "A message can have 300 characters at most."],
  [{ toString: 1 }, "A message must be text."],
])("a bad message is refused with the reason (%#)", async (text, reason) => {
  const [room] = (await crewedArena(guest, [0])).rooms;
  expect(await refusalOf(room.request("chat", { text }))).toBe(reason);
});
