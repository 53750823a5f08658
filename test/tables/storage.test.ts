import { matchMaker } from "@colyseus/core";
import { seededRandom } from "@wardroom/physics";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { testServer } from "../support/server.ts";
import {
  chooseMove,
  patiently,
  playMoves,
  rulesOf,
  startedTable,
  storedTable,
  viewOf,
} from "../support/table.ts";
import { holdTableTime } from "../support/table-time.ts";
import { GAMES } from "./games.ts";

let tableRandom = Math.random;
const { guest, data } = await testServer({ random: () => tableRandom() });

/** Whole games through sockets, on a machine that may be busy. */
const PATIENCE = { timeout: 240_000 };

/** The engine is given only JSON, so one game is enough to try a second one. */
const games = globalThis.postgres ? GAMES.filter(({ name }) => name === "sequence") : GAMES;

describe.each(games)("$name", PATIENCE, ({ name, setups, modes = setups.slice(0, 2) }) => {
  /** A whole game between two users with every other seat each. Returns what the first saw after each move. */
  async function playThrough(setup, { reloading }) {
    tableRandom = seededRandom(7);
    const choices = seededRandom(8);
    const seats = [0, 1].map((parity) =>
      [...Array(setup.seats).keys()].filter((seat) => seat % 2 === parity),
    );
    const { id, guests, rooms } = await startedTable(guest, seats, { game: name, ...setup });
    const seen = [viewOf(rooms[0])];
    while (rooms[0].state.phase === "playing") {
      await playMoves(rooms, 1, choices);
      if (reloading) {
        await matchMaker.getLocalRoomById(id).sleep();
        // A person could not join this often, so the count is cleared.
        for (const user of guests) matchMaker.presence.del(`wardroom:rate:joins:${user.id}`);
        rooms.splice(0, 2, ...(await Promise.all(guests.map((user) => user.join(id)))));
      }
      seen.push(viewOf(rooms[0]));
    }
    return {
      room: rooms[0],
      seen,
      log: await patiently(rooms[0], "log"),
      state: storedTable(data, id).progress.state,
    };
  }

  test.each(modes)("a game reloaded after every move equals its uninterrupted twin: %j", async (setup) => {
    // A game may note how long an answer took.
    holdTableTime();
    const { room, ...reloaded } = await playThrough(setup, { reloading: true });
    const { seen, log, state } = await playThrough(setup, { reloading: false });
    expect(reloaded).toEqual({ seen, log, state });

    // Its history is what was seen at the time, on both sides of each whole state.
    for (const move of [0, 1, 47, 49, 50, 51, seen.length - 1].filter((each) => each < seen.length)) {
      expect(await room.request("history", { move })).toEqual(seen[move]);
    }
  });

  test("after any mix of joins, moves, seat changes and rollbacks at once, each client's state is its view", async () => {
    const [setup] = setups;
    const rules = rulesOf(name, setup);
    const deed = fc.tuple(
      fc.nat(4),
      fc.constantFrom("move", "move", "move", "join", "sit", "stand", "rollBack", "consent"),
      fc.nat(setup.seats - 1),
    );
    const bursts = fc.array(fc.array(deed, { minLength: 4, maxLength: 14 }), { minLength: 6, maxLength: 8 });
    const done = new Set();
    await fc.assert(
      fc.asyncProperty(bursts, async (allBursts) => {
        const { id, guests, rooms } = await startedTable(guest, [[0, 2], 1, 3], { game: name, ...setup });
        guests.push(await guest("Watcher"), await guest("Late"));
        rooms.push(await guests[3].join(id), await guests[4].join(id));
        const clients = rooms.map((room, who) => ({ room, user: guests[who] }));
        await playMoves(rooms, 2);

        async function act([who, kind, seat]) {
          const room = rooms[who];
          if (kind === "join") clients.push({ room: await guests[who].join(id), user: guests[who] });
          else if (kind === "consent")
            await Promise.any(rooms.map((each) => each.request(kind, { agree: true })));
          else if (kind !== "move") await room.request(kind, kind === "rollBack" ? { to: seat } : { seat });
          else await Promise.any(rooms.map((each) => each.request(kind, chooseMove(each))));
          done.add(kind);
        }

        for (const burst of allBursts) {
          await Promise.allSettled(burst.map(act));
          const open = () => clients.filter(({ room }) => room.connection.isOpen);
          const expected = () => {
            const { seats, progress } = storedTable(data, id);
            return open().map(({ user }) => ({
              move: progress.moves,
              shared: rules.shared(progress.state),
              own: seats.flatMap(({ userId }, seat) =>
                userId === user.id ? { seat, own: rules.own(progress.state, seat) } : [],
              ),
            }));
          };
          await vi.waitFor(() => expect(open().map(({ room }) => viewOf(room))).toEqual(expected()), 20_000);
          for (const [who, user] of guests.entries())
            rooms[who] = open().findLast((client) => client.user === user).room;
        }
      }),
      { numRuns: 10, endOnFailure: true },
    );
    expect(done.size).toBe(6);
  });
});
