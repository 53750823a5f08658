import { matchMaker } from "@colyseus/core";
import { BOARD_GAMES } from "@wardroom/games";
import { GAMES } from "@wardroom/rooms";
import { afterAll, describe, expect, test } from "vitest";
import { z } from "zod";
import { tableGame } from "../../packages/rooms/src/table/index.ts";
import { refusalOf, seatsOf, until } from "../support/arena.ts";
import { testServer } from "../support/server.ts";
import { seatedTable, sentencesOf, startedTable, storedTable, viewOf } from "../support/table.ts";

/** A game in which each move says what is asked next. */
const puppet = {
  name: "puppet",
  seeded: true,
  setup: z.object({
    seats: z.int().min(2).max(4).default(2),
    options: z.object({ seed: z.int(), boxLength: z.int().default(0) }),
  }),
  action: z.array(z.any()),
  load: ({ seats, options }) => ({
    box: (round) => ({ seats, seed: options.seed, round, filler: "x".repeat(options.boxLength) }),
    spareChair: seats < 4,
    setup: () => ({ asks: [{ seat: 0 }], movers: [] }),
    upgrade: (stored) => stored,
    asks: ({ asks }) => asks,
    apply(state, { seat, action = [] }) {
      Object.assign(state, { asks: action, movers: [...state.movers, seat] });
      return [{ seenBy: "everyone", text: "Moved." }];
    },
    fallback: () => [{ seat: 0 }],
    shared: ({ movers }) => ({ movers }),
    own: (_, seat) => ({ seat }),
    outcome: ({ asks }) => (asks.length > 0 ? undefined : { winners: [], scores: [] }),
    sideOf: (seat) => seat,
  }),
};
// The next test file shares these lists.
BOARD_GAMES.push(puppet);
GAMES.push(tableGame(puppet));
afterAll(() => [BOARD_GAMES, GAMES].forEach((list) => list.pop()));

const { guest, data } = await testServer();

const game = "puppet";
const askOf = (room, seat) => room.state.asks.get(String(seat))?.toJSON();
const move = (room, seat, action) => room.request("move", { ask: askOf(room, seat).id, action });
const boxOf = (room) => JSON.parse(room.state.box);

async function soloTable(options = {}) {
  const { id, guests, rooms } = await startedTable(guest, [[0, 1, 2]], { game, options });
  return { id, user: guests[0], room: rooms[0], table: matchMaker.getLocalRoomById(id) };
}

describe("an ask", () => {
  test("keeps its id while others move, until it is about something else or its being optional changes", async () => {
    const { room } = await soloTable();
    const ids = [];
    for (const second of [{ about: "a" }, { about: "a" }, { about: "b" }, { about: "b", optional: true }]) {
      await move(room, 0, [{ seat: 0 }, { seat: 1, ...second }]);
      ids.push(askOf(room, 1).id);
    }
    expect(ids).toEqual(["1.1", "1.1", "3.1", "4.1"]);
    expect(await refusalOf(room.request("move", { ask: "1.1", action: [] }))).toMatch(/moved on/);
  });

  test("that is optional can be answered, but has no clock, wakes no bot and is nobody's turn", async () => {
    const { id, user, room, table } = await soloTable({ turnSeconds: 600 });
    const asked = [];
    table.services = {
      ...table.services,
      think: async ({ view }) => (asked.push(view.seat), [{ seat: 0 }, { seat: 2, optional: true }]),
    };
    await move(room, 0, [{ seat: 0 }, { seat: 1, optional: true, withinMs: 1 }]);
    expect(askOf(room, 1)).toEqual({ id: "1.1", optional: true, dueAtMs: 0 });
    expect((await user.call("GET", "/api/rooms")).body.find((each) => each.id === id).asked).toEqual([0]);

    await room.request("stand", { seat: 2 });
    await room.request("addBot", { seat: 2 });
    await move(room, 1, [{ seat: 0 }, { seat: 2, optional: true }]);
    await move(room, 0, [{ seat: 2 }]);
    await until(() => askOf(room, 0));
    await room.request("log");
    expect([asked, viewOf(room).shared.movers]).toEqual([[2], [0, 1, 0, 2]]);
  });

  test("with a deadline of its own runs out at a table without clocks, and nobody is blamed", async () => {
    const { room } = await soloTable();
    await move(room, 0, [{ seat: 1, withinMs: 50 }]);
    await until(() => room.state.moves === 2);
    expect(sentencesOf(await room.request("log"))).toEqual(["The game began.", "Moved.", "Moved."]);
    expect([askOf(room, 0).dueAtMs, room.state.ticking]).toEqual([0, false]);
  });

  test("is due at the sooner of its own deadline and the clock's, across a sleep too", async () => {
    const { id, user, room, table } = await soloTable({ turnSeconds: 600 });
    await move(room, 0, [
      { seat: 1, withinMs: 100_000 },
      { seat: 2, withinMs: 900_000 },
    ]);
    const [sooner, later] = [askOf(room, 1), askOf(room, 2)];
    expect(later.dueAtMs - sooner.dueAtMs).toBe(500_000);
    await table.sleep();
    const woken = await user.join(id);
    expect([askOf(woken, 1), askOf(woken, 2)]).toEqual([sooner, later]);
  });
});

describe("before the start", () => {
  test("a seed is drawn when none is given, and the box follows the set-up and the round", async () => {
    const {
      rooms: [room],
      guests,
    } = await seatedTable(guest, [[0, 1]], { game });
    const { seed } = JSON.parse(room.state.options);
    await room.request("setUp", { seats: 3 });
    expect(boxOf(room)).toMatchObject({ seats: 3, seed, round: 0 });
    await room.request("setUp", { options: {} });
    expect(boxOf(room).seed).not.toBe(seed);
    await room.request("setUp", { seats: 2, options: { seed: 0 } });

    await room.request("start");
    await move(room, 0, []);
    const rematch = await guests[0].join((await room.request("rematch")).id);
    expect(boxOf(rematch)).toMatchObject({ seats: 2, seed: 0, round: 1 });
  });

  test("the largest box reaches someone who joins with secrets, and a larger one is refused", async () => {
    const {
      id,
      rooms: [room],
      guests,
    } = await seatedTable(guest, [[0, 1]], { game, options: { boxLength: 130_000 } });
    const before = storedTable(data, id);
    expect(await refusalOf(room.request("setUp", { options: { boxLength: 132_000 } }))).toMatch(/128 kB/);
    expect(storedTable(data, id)).toEqual(before);
    await room.request("start");
    const again = await guests[0].join(id);
    expect([boxOf(again).filler.length, viewOf(again)]).toEqual([130_000, viewOf(room)]);
  });

  test("a spare chair is there while every seat is taken, for as long as the rules allow", async () => {
    const {
      id,
      rooms: [host],
    } = await seatedTable(guest, [0], { game });
    const late = await (await guest("Late")).join(id);
    const numbered = (last) => `Seats here are numbered from 0 to ${last}.`;
    expect([host.state.spareChair, await refusalOf(late.request("sit", { seat: 2 }))]).toEqual([
      false,
      numbered(1),
    ]);

    await host.request("addBot", { seat: 1 });
    expect([host.state.spareChair, await refusalOf(late.request("sit", { seat: 3 }))]).toEqual([
      true,
      numbered(1),
    ]);
    expect(await refusalOf(late.request("addBot", { seat: 2 }))).toMatch(/Only the host/);
    await late.request("sit", { seat: 2 });
    await host.request("addBot", { seat: 3 });
    expect([seatsOf(host), boxOf(host).seats]).toEqual([["Seat 0", "Bot", "Late", "Bot"], 4]);
    expect([host.state.spareChair, await refusalOf(host.request("addBot", { seat: 4 }))]).toEqual([
      false,
      numbered(3),
    ]);
  });

  test("and not after it", async () => {
    const { room } = await soloTable();
    expect(room.state.spareChair).toBe(false);
    expect(await refusalOf(room.request("addBot", { seat: 3 }))).toMatch(/numbered from 0 to 2/);
  });
});
