import { ArenaState, CLOSED } from "@wardroom/rooms/protocol";
import fc from "fast-check";
import { expect, test } from "vitest";
import { crewedArena, refusalOf, seatsOf, until } from "../support/arena.ts";
import { testServer } from "../support/server.ts";

const { guest } = await testServer({ graceMs: 3000 });

test("everyone enters as a spectator, and a request resolves after its patch", async () => {
  const ada = await guest("Ada");
  const room = await ada.join(await ada.create());
  expect(seatsOf(room)).toEqual(["", "", "", "", "", ""]);
  await room.request("sit", { seat: 1 });
  expect(seatsOf(room)).toEqual(["", "Ada", "", "", "", ""]);
  await room.request("sit", { seat: 3 });
  await room.request("addBot", { seat: 0, level: "normal" });
  expect(seatsOf(room)).toEqual(["Bot", "", "", "Ada", "", ""]);
  await room.request("stand", { seat: 3 });
  await room.request("sit", { seat: 0 });
  expect(seatsOf(room)).toEqual(["Ada", "", "", "", "", ""]);
});

test.each([
  ["sit", { seat: 0 }, "Seat 0 has that seat."],
  ["sit", { seat: 6 }, "Seats here are numbered from 0 to 5."],
  ["sit", { seat: -1 }, "Seats here are numbered from 0 to 5."],
  ["sit", { seat: NaN }, expect.stringMatching(/^seat: /)],
  ["stand", { seat: 0 }, "That is not your seat."],
  ["addBot", { seat: 2, level: "normal" }, "Only the host can add a bot."],
  ["start", undefined, "Only the host can start the game."],
  ["rematch", undefined, "There has been no match yet."],
])(
  "%s %j from a player who is not the host is refused, and changes nothing",
  async (name, payload, reason) => {
    const [, room] = (await crewedArena(guest, [0, 1])).rooms;
    expect(await refusalOf(room.request(name, payload))).toEqual(reason);
    expect(seatsOf(room)).toEqual(["Seat 0", "Seat 1", "", "", "", ""]);
  },
);

test("of several who reach for one seat, one gets it", async () => {
  const { rooms } = await crewedArena(guest, [0, 1, 2, 3]);
  const answers = await Promise.allSettled(rooms.map((room) => room.request("sit", { seat: 5 })));
  expect(answers.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
});

test("whatever people ask, nobody holds two seats and everyone sees the same ones", async () => {
  const request = fc.tuple(
    fc.nat(2),
    fc.constantFrom("sit", "stand", "addBot"),
    fc.integer({ min: -1, max: 6 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(request, { minLength: 10, maxLength: 40 }), async (requests) => {
      const { rooms } = await crewedArena(guest, [0, 1, 2]);
      await Promise.allSettled(requests.map(([who, name, seat]) => rooms[who].request(name, { seat })));
      await Promise.all(rooms.map((room) => room.request("chat", { text: "done" })));
      const people = seatsOf(rooms[0]).filter((name) => name.startsWith("Seat"));
      expect(new Set(people).size).toBe(people.length);
      expect(rooms.map(seatsOf)).toEqual(Array(3).fill(seatsOf(rooms[0])));
    }),
    { numRuns: 10 },
  );
});

test("the host may start while only watching, and bots fill every seat", async () => {
  const ada = await guest("Ada");
  const room = await ada.join(await ada.create({ seats: 9 }));
  await room.request("start");
  expect(seatsOf(room)).toEqual(Array(9).fill("Bot"));
  expect(await refusalOf(room.request("start"))).toBe("The game has already started.");
});

test("a room that waits for a friend starts when they share the ship, and not before", async () => {
  const [host, friend] = (await crewedArena(guest, [0, 4], { startWhenCrewed: true })).rooms;
  expect(friend.state.phase).toBe("waiting");
  await friend.request("sit", { seat: 1 });
  await until(() => host.state.phase === "playing");
});

test("a seat belongs to the user: it is held through a drop, and found from a new connection", async () => {
  const { id, guests, rooms } = await crewedArena(guest, [0, 1]);
  await rooms[0].request("start");
  void rooms[1].leave(false);
  await until(() => rooms[0].state.seats.get("1").away);
  const again = await guests[1].join(id);
  expect(again.state.seats.get("1").toJSON()).toMatchObject({ userId: guests[1].id, away: false });
});

test.each([
  ["leaves", true],
  ["drops and stays away", false],
])("a host who %s before the start gives up their seat and the room", async (_, consented) => {
  const { guests, rooms } = await crewedArena(guest, [0, 1]);
  void rooms[0].leave(consented);
  await until(() => rooms[1].state.hostId === guests[1].id);
  expect(seatsOf(rooms[1])).toEqual(["", "Seat 1", "", "", "", ""]);
});

test("a fifth tab closes the oldest", async () => {
  const { id, guests, rooms } = await crewedArena(guest, [0]);
  for (let tab = 0; tab < 4; tab++) rooms.push(await guests[0].join(id));
  expect(await rooms[0].left).toBe(CLOSED.tooManyTabs);
  await rooms[1].request("sit", { seat: 2 });
  expect(seatsOf(rooms[1])).toEqual(["", "", "Seat 0", "", "", ""]);
});

test("a crowded room's state reaches a newcomer whole", async () => {
  const ada = await guest("Ada");
  const id = await ada.create({ seats: 12 });
  const name = "🚀".repeat(24);
  const crowd = await Promise.all(Array.from({ length: 130 }, () => guest(name)));
  const rooms = await Promise.all(crowd.map((each) => each.join(id, undefined, {}, ArenaState)));
  const { state } = await ada.join(id);
  expect(Array.from(state.people.values()).filter((person) => person.name === name)).toHaveLength(130);
  await Promise.all(rooms.map((room) => room.leave()));
});
