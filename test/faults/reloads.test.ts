import { matchMaker } from "@colyseus/core";
import { seededRandom } from "@wardroom/physics";
import { describe, expect, test } from "vitest";
import { testServer } from "../support/server.ts";
import { patiently, playMoves, startedTable, storedTable, viewOf } from "../support/table.ts";
import { holdTableTime } from "../support/table-time.ts";
import { STORED_GAMES } from "../tables/games.ts";

let tableRandom = Math.random;
const { guest, data } = await testServer({ random: () => tableRandom() });

describe.each(STORED_GAMES)("$name", ({ name, setups, modes = setups.slice(0, 2) }) => {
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
});
