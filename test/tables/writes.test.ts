import { matchMaker } from "@colyseus/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { refusalOf, seatsOf } from "../support/arena.ts";
import { testServer } from "../support/server.ts";
import { playMoves, seatedTable, viewOf } from "../support/table.ts";
import { GAMES } from "./games.ts";

const { guest, errors } = await testServer();

describe.each(GAMES)("$name", ({ name, setups: [setup] }) => {
  /** A table whose patch timer goes off in the middle of every write. */
  async function unluckyTable() {
    const everySeat = [...Array(setup.seats).keys()];
    const { id, rooms } = await seatedTable(guest, [everySeat], { game: name, ...setup });
    const table = matchMaker.getLocalRoomById(id);
    const { tables } = table.services;
    const disk = vi.fn(tables.save.bind(tables));
    const spy = vi.spyOn(tables, "save").mockImplementation(async (write) => {
      await Promise.resolve();
      table.broadcastPatch();
      return disk(write);
    });
    onTestFinished(() => spy.mockRestore());
    return { room: rooms[0], disk };
  }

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
