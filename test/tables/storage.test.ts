import { seededRandom } from "@wardroom/physics";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { testServer } from "../support/server.ts";
import { chooseMove, playMoves, rulesOf, startedTable, storedTable, viewOf } from "../support/table.ts";
import { STORED_GAMES } from "./games.ts";

const { guest, data } = await testServer({ random: seededRandom(7) });

/** Many games through sockets, on a machine that may be busy. */
const PATIENCE = { timeout: 240_000 };

describe.each(STORED_GAMES)("$name", PATIENCE, ({ name, setups: [setup] }) => {
  test("after any mix of joins, moves, seat changes and rollbacks at once, each client's state is its view", async () => {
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
