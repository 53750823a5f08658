import { matchMaker } from "@colyseus/core";
import { Refusal } from "@wardroom/rooms";
import { JOIN_AGAIN } from "@wardroom/rooms/protocol";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { refusalOf, seatsOf } from "../support/arena.ts";
import { testServer } from "../support/server.ts";
import {
  chooseMove,
  playMoves,
  seatedTable,
  sql,
  startedTable,
  storedTable,
  viewOf,
} from "../support/table.ts";
import { GAMES } from "./games.ts";

const { guest, data, errors } = await testServer();

describe.each(GAMES)("$name", ({ name, setups: [setup] }) => {
  /** A table whose patch timer goes off in the middle of every write. */
  async function unluckyTable() {
    const everySeat = [...Array(setup.seats).keys()];
    const { id, guests, rooms } = await seatedTable(guest, [everySeat], { game: name, ...setup });
    const table = matchMaker.getLocalRoomById(id);
    const { tables } = table.services;
    const disk = vi.fn(tables.save.bind(tables));
    const spy = vi.spyOn(tables, "save").mockImplementation(async (write) => {
      await Promise.resolve();
      table.broadcastPatch();
      return disk(write);
    });
    onTestFinished(() => spy.mockRestore());
    return { id, guests, room: rooms[0], disk };
  }

  test("a new table or a rematch that finds the database away is refused, and is no fault", async () => {
    const { guests, room, disk } = await unluckyTable();
    await room.request("start");
    for (let seat = 0; room.state.phase === "playing"; seat++) await room.request("resign", { seat });
    const away = new Refusal("unavailable", "The database is away.");
    disk.mockRejectedValueOnce(away).mockRejectedValueOnce(away);
    expect(await guests[0].call("POST", "/api/rooms", { game: name })).toMatchObject({
      status: 503,
      body: { error: "unavailable", message: away.message },
    });
    expect(await refusalOf(room.request("rematch"))).toBe(away.message);
    expect(errors).toEqual([]);
  });

  test("a move is written once, and shown whole", async () => {
    const { room, disk } = await unluckyTable();
    const boards = [];
    room.onStateChange(({ phase }) => phase === "playing" && boards.push(viewOf(room).shared));
    await room.request("start");
    await playMoves([room], 10);
    expect(boards.length).toBeGreaterThan(10);
    expect(boards).not.toContainEqual({});
    expect(disk.mock.calls.map(([{ move }]) => move?.number)).toEqual([...Array(11).keys()]);
  });

  // The first write files the table under its members, and later ones are routine.
  test.each([0, 3])(
    "a table that another process has claimed after %i moves writes nothing more, and starts again from what is stored",
    async (moves) => {
      const { id, guests, rooms } = await startedTable(guest, [[...Array(setup.seats).keys()]], {
        game: name,
        ...setup,
      });
      await playMoves(rooms, moves);
      const [before, move] = [storedTable(data, id), chooseMove(rooms[0])];
      sql(data, "update gameTable set owner = 'its successor' where id = ?", id);
      expect(await refusalOf(rooms[0].request("move", move))).toMatch(/has moved/);
      expect([await rooms[0].left, storedTable(data, id)]).toEqual([JOIN_AGAIN, before]);
      const again = await guests[0].join(id);
      await again.request("move", move);
      expect(again.state.moves).toBe(moves + 1);
    },
  );

  test("a move whose write landed but seemed to fail is neither lost nor doubled", async () => {
    const { id, guests, room, disk } = await unluckyTable();
    await room.request("start");
    const [move, save] = [chooseMove(room), disk.getMockImplementation()];
    disk.mockImplementationOnce((write) => save(write).then(() => Promise.reject(new Error("No answer."))));
    await refusalOf(room.request("move", move));
    expect([await room.left, errors.splice(0).length]).toEqual([JOIN_AGAIN, 1]);
    const again = await guests[0].join(id);
    await again.request("move", move);
    expect(again.state.moves).toBe(1);
  });

  test("a change is not shown before it is stored", async () => {
    const { room, disk } = await unluckyTable();
    const seatings = new Set([seatsOf(room).join()]);
    room.onStateChange(() => seatings.add(seatsOf(room).join()));
    disk.mockRejectedValueOnce(new Error("The disk is full."));
    expect(await refusalOf(room.request("stand", { seat: 1 }))).toBe("The server could not do that.");
    expect(seatings.size).toBe(1);
    expect(errors.splice(0)).toHaveLength(1);
  });
});
