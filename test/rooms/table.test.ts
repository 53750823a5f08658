import { matchMaker } from "@colyseus/core";
import { CLOSED, NO_ROLLBACK, TableState } from "@wardroom/rooms/protocol";
import { describe, expect, test } from "vitest";
import { refusalOf, seatsOf, until } from "../support/arena.ts";
import { testServer } from "../support/server.ts";
import {
  chooseMove,
  playMoves,
  seatedTable,
  sentencesOf,
  sql,
  startedTable,
  storedTable,
  viewOf,
} from "../support/table.ts";

const { guest, data, errors } = await testServer({ graceMs: 1500 });

const listed = async (user, id) => (await user.call("GET", "/api/rooms")).body.find((room) => room.id === id);
const seatsSeenBy = (room) => viewOf(room).own.map(({ seat }) => seat);
const logOf = async (room) => sentencesOf(await room.request("log"));

describe("a move", () => {
  test("is stored, patched and logged before it is acknowledged", async () => {
    const { id, rooms } = await startedTable(guest, [0, 1]);
    await rooms[0].request("move", chooseMove(rooms[0]));
    expect([storedTable(data, id).progress.moves, rooms[0].state.moves]).toEqual([1, 1]);
    expect(sentencesOf(rooms[0].heard.moved)).toEqual([
      "The game began.",
      expect.stringMatching(/^Seat 0 plays/),
      expect.stringMatching(/^Seat 0 draws/),
    ]);
    expect((await logOf(rooms[1])).join()).not.toContain("draws");
  });

  test("that is sent again is acknowledged again, and counts once", async () => {
    const { rooms } = await startedTable(guest, [0, 1]);
    const move = chooseMove(rooms[0]);
    await Promise.all([rooms[0].request("move", move), rooms[0].request("move", move)]);
    await until(() => rooms[1].state.moves === 1);
    await playMoves(rooms, 1);
    await rooms[0].request("move", move);
    expect(rooms[0].state.moves).toBe(2);
    const stale = "The game has moved on since you chose that move.";
    const other = { ...move, action: { ...move.action, square: 99 - move.action.square } };
    expect(await refusalOf(rooms[0].request("move", other))).toBe(stale);
    expect(await refusalOf(rooms[1].request("move", move))).toBe(stale);
  });

  test("that is bad in any way is refused with the reason, and changes nothing", async () => {
    const { id, rooms } = await startedTable(guest, [0, 1]);
    const watcher = await (await guest("Watcher")).join(id);
    const before = storedTable(data, id);
    const { ask, action } = chooseMove(rooms[0]);
    const card = ["2S", "3S", "4S", "5S", "6S", "7S", "8S", "9S"].find(
      (each) => !viewOf(rooms[0]).own[0].own.hand.includes(each),
    );
    for (const [room, name, payload, reason] of [
      [rooms[1], "move", { ask, action }, /It is Seat 0’s turn/],
      [watcher, "move", { ask, action }, /It is Seat 0’s turn/],
      [rooms[0], "move", { ask, action: { ...action, card } }, /You do not hold/],
      [rooms[0], "move", { ask, action: { ...action, square: 100 } }, /square/i],
      [rooms[0], "move", { ask, action: "<b>" }, /./],
      [rooms[0], "move", { ask: "9.0", action }, /moved on/],
      [rooms[0], "move", { action }, /Name the ask/],
      [rooms[0], "move", null, /expected object/],
      [rooms[0], "resign", { seat: 1 }, /not your seat/],
      [rooms[0], "history", { move: 1 }, /no such move/],
      [rooms[0], "rollBack", { to: 0 }, /before the latest/],
      [rooms[0], "setUp", { seats: 4 }, /before the start/],
      [rooms[0], "cover", { seat: 1 }, /away a while/],
      [rooms[0], "rematch", {}, /not over/],
      [watcher, "pause", { paused: true }, /Only players/],
      [watcher, "putAway", { name: "Mine" }, /Only players/],
    ]) {
      const refusal = await refusalOf(room.request(name, payload));
      expect(refusal).toMatch(reason);
      expect(refusal).not.toMatch(/not refused|could not do/);
    }
    expect(storedTable(data, id)).toEqual(before);
  });
});

describe("seats", () => {
  test("a hotseat holds several, each with a name, and takes no more after the start", async () => {
    const { rooms } = await seatedTable(guest, [0, 1], { seats: 4 });
    await rooms[0].request("sit", { seat: 2, name: "Gran" });
    await rooms[0].request("start");
    expect(seatsOf(rooms[0])).toEqual(["Seat 0", "Seat 1", "Gran (with Seat 0)", "Bot"]);
    expect(seatsSeenBy(rooms[0])).toEqual([0, 2]);
    expect(await refusalOf(rooms[0].request("sit", { seat: 3 }))).toMatch(/another seat’s hand/);
  });

  test("a spectator takes a left seat, sees only its present, and the log keeps who moved", async () => {
    const { id, rooms } = await startedTable(guest, [0, 1]);
    const heir = await (await guest("Heir")).join(id);
    await playMoves([...rooms, heir], 2);
    expect(seatsSeenBy(heir)).toEqual([]);
    await rooms[0].request("stand", { seat: 0 });
    await heir.request("sit", { seat: 0 });
    await playMoves([heir, ...rooms], 1);
    expect([seatsSeenBy(rooms[0]), seatsSeenBy(heir)]).toEqual([[], [0]]);
    const movers = (await logOf(rooms[1])).flatMap(
      (line) => line.match(/^(.*?) (plays|removes|uses)/)?.[1] ?? [],
    );
    expect(movers).toEqual(["Seat 0", "Seat 1", "Heir"]);

    const handsAt = async (room) =>
      Promise.all([1, 3].map(async (move) => (await room.request("history", { move })).own.length));
    expect([await handsAt(rooms[0]), await handsAt(heir)]).toEqual([
      [1, 0],
      [0, 1],
    ]);
  });

  test("nobody sees a second side's hand by standing up, even after the table has slept", async () => {
    const { id, guests, rooms } = await startedTable(guest, [0, 1]);
    await Promise.all(rooms.map((room, seat) => room.request("stand", { seat })));
    await matchMaker.getLocalRoomById(id).sleep();
    const again = await guests[1].join(id);
    expect(await refusalOf(again.request("sit", { seat: 0 }))).toMatch(/another seat’s hand/);
    await again.request("sit", { seat: 1 });
    expect(seatsSeenBy(again)).toEqual([1]);
  });

  test("a dropped player's seat is held, and a bot may cover it after the grace period, until they return", async () => {
    const { id, guests, rooms } = await startedTable(guest, [1, 0]);
    const seat = rooms[0].state.seats.get("0");
    void rooms[1].leave(false);
    await until(() => seat.gone);
    expect([seat.name, rooms[0].state.moves]).toEqual(["Seat 0", 0]);
    await rooms[0].request("cover", { seat: 0 });
    await until(() => rooms[0].state.asks.has("1"));
    expect((await logOf(rooms[0]))[1]).toMatch(/^Bot \(for Seat 0\) /);
    const back = await guests[1].join(id);
    expect(back.state.seats.get("0").toJSON()).toMatchObject({ away: false, covered: false });
  });

  test("a guest who registers keeps their seat and their game, under the new name", async () => {
    const { id, guests, rooms } = await startedTable(guest, [0, 1]);
    await guests[0].call("POST", "/api/members", { name: "Augusta", password: "analytical engine" });
    await rooms[0].left;
    expect(seatsSeenBy(await guests[0].join(id))).toEqual([0]);
    expect(await listed(guests[0], id)).toMatchObject({
      host: { name: "Augusta" },
      seats: [{ name: "Augusta" }, {}],
    });
  });
});

describe("a rollback", () => {
  test("waits for the others, restores the position, and voids the open ask", async () => {
    const { rooms } = await startedTable(guest, [0, 1]);
    await playMoves(rooms, 2);
    const [then, oldMove] = [viewOf(rooms[0]), chooseMove(rooms[0])];
    await rooms[0].request("rollBack", { to: 0 });
    await rooms[0].request("consent", { agree: true });
    await rooms[1].request("consent", { agree: false });
    expect(rooms[1].state.toJSON()).toMatchObject({
      moves: 2,
      rollback: { to: NO_ROLLBACK, refusedBy: "Seat 1" },
    });

    await rooms[0].request("rollBack", { to: 0 });
    await rooms[1].request("consent", { agree: true });
    expect(await refusalOf(rooms[0].request("move", oldMove))).toMatch(/moved on/);
    expect(viewOf(rooms[0])).toEqual({ ...(await rooms[0].request("history", { move: 0 })), move: 3 });
    expect(await rooms[0].request("history", { move: 2 })).toEqual(then);
    expect((await logOf(rooms[1])).at(-1)).toBe("Seat 0 rolled the game back to the start.");
  });

  test("is ended by a move, and needs nobody's consent against bots", async () => {
    const { rooms } = await startedTable(guest, [0, 1]);
    await playMoves(rooms, 1);
    await rooms[0].request("rollBack", { to: 0 });
    await playMoves(rooms, 1);
    expect(await refusalOf(rooms[1].request("consent", { agree: true }))).toBe(
      "Nobody is asking to roll back.",
    );
    await rooms[1].request("stand", { seat: 1 });
    await rooms[0].request("addBot", { seat: 1 });
    await rooms[0].request("rollBack", { to: 0 });
    expect(viewOf(rooms[0]).shared.moves).toBe(0);
  });
});

describe("bots and clocks", () => {
  test("bots of every level play a game out while anyone has it open, and its result is stored", async () => {
    const ada = await guest("Ada");
    const id = await ada.create({ game: "sequence", options: { rules: "quick" } });
    const room = await ada.join(id);
    for (const [seat, level] of ["random", "easy", "normal", "hard"].entries())
      await room.request("addBot", { seat, level });
    await room.request("start");
    await until(() => room.state.phase === "over");
    expect(seatsSeenBy(room)).toEqual([]);
    const { winners } = JSON.parse(room.state.outcome);
    const won = sql(
      data,
      "select seat from resultSeat join result on id = resultId where roomId = ? and won",
      id,
    );
    expect(won.map(({ seat }) => seat)).toEqual(winners);
  });

  test.each([
    ["fails", () => Promise.reject(new Error("Out of time"))],
    ["answers nonsense", () => Promise.resolve({ type: "play", card: "??", square: 0 })],
  ])("a bot that %s does not stall the table", async (_, think) => {
    const { id, rooms } = await seatedTable(guest, [1]);
    const table = matchMaker.getLocalRoomById(id);
    table.services = { ...table.services, think };
    await rooms[0].request("start");
    await until(() => rooms[0].state.asks.has("1"));
    expect(errors.splice(0)).toMatchObject([{ roomId: id }]);
  });

  test("a turn that runs out is played, and a pause stops the clock and the moves", async () => {
    const { rooms } = await startedTable(guest, [0, 1], { options: { turnSeconds: 1 } });
    const [{ state }] = rooms;
    await until(() => state.moves > 0);
    expect((await logOf(rooms[0]))[1]).toBe("Seat 0 ran out of time.");

    await rooms[0].request("pause", { paused: true });
    const { moves, timeMs } = state;
    await until(() => rooms[1].state.paused);
    const mover = rooms.find((room) => chooseMove(room));
    expect(await refusalOf(mover.request("move", chooseMove(mover)))).toBe("The game is paused.");
    // Another table's clock shows that two turns' time has passed.
    const [other] = (await startedTable(guest, [[0, 1]], { options: { turnSeconds: 1 } })).rooms;
    await until(() => other.state.moves >= 2);
    await rooms[0].request("pause", { paused: true });
    expect([state.moves, state.timeMs, state.ticking]).toEqual([moves, timeMs, false]);
    await rooms[1].request("pause", { paused: false });
    await until(() => state.moves > moves);
  });
});

describe("a table's life", () => {
  test("it sleeps when nobody has it open, stays listed, and wakes once for a crowd", async () => {
    const { id, guests, rooms } = await startedTable(guest, [0, 1]);
    await playMoves(rooms, 1);
    const before = viewOf(rooms[1]);
    await Promise.all(rooms.map((room) => room.leave()));
    await until(() => !matchMaker.getLocalRoomById(id));
    expect(await listed(guests[1], id)).toMatchObject({ asleep: true, phase: "playing", asked: [1] });
    const woken = await Promise.all([1, 0, 1, 0].map((who) => guests[who].join(id)));
    expect(viewOf(woken[0])).toEqual(before);
    await until(() => woken.every(({ state }) => state.people.size === 2));
  });

  test("it is saved under a name, put away for its players alone, and resumed", async () => {
    const { id, guests, rooms } = await startedTable(guest, [0, 1]);
    await rooms[1].request("putAway", { name: "Boxing Day" });
    expect(await rooms[0].left).toBe(CLOSED.putAway);
    await expect
      .poll(() => listed(guests[0], id))
      .toMatchObject({ name: "Boxing Day", saved: true, asleep: true });
    expect(await listed(await guest("Stranger"), id)).toBeUndefined();
    const room = await guests[0].join(id);
    expect(room.state.paused).toBe(true);
    await room.request("pause", { paused: false });
    await room.request("move", chooseMove(room));
  });

  test("a resignation ends it, and a rematch lets the spectators past the lock and starts with the other side", async () => {
    const { id, guests, rooms } = await startedTable(guest, [0, 1]);
    const watcher = await guest("Watcher");
    const watching = await watcher.join(id);
    await rooms[0].request("configure", { locked: true });
    await rooms[0].request("resign", { seat: 0 });
    expect(JSON.parse(rooms[0].state.outcome).winners).toEqual([1]);
    expect(await refusalOf(rooms[0].request("stand", { seat: 0 }))).toBe("The game is over.");

    const [next, same] = await Promise.all(rooms.map((room) => room.request("rematch")));
    expect(same).toEqual(next);
    await until(() => watching.state.rematchId === next.id);
    const { state } = await watcher.join(next.id);
    expect([state.phase, ...state.asks.keys()]).toEqual(["playing", "1"]);
    expect(seatsSeenBy(await guests[1].join(next.id))).toEqual([1]);
    expect(await listed(guests[0], id)).toMatchObject({ phase: "over" });
  });

  test("its host can delete it, awake or asleep, unless others have played", async () => {
    const shared = await startedTable(guest, [0, 1]);
    expect((await shared.guests[0].call("DELETE", `/api/rooms/${shared.id}`)).status).toBe(403);
    for (const asleep of [false, true]) {
      const { id, guests } = await startedTable(guest, [0]);
      if (asleep) await matchMaker.getLocalRoomById(id).sleep();
      expect((await guests[0].call("DELETE", `/api/rooms/${id}`)).status).toBe(200);
      expect([await listed(guests[0], id), sql(data, "select * from move where tableId = ?", id)]).toEqual([
        undefined,
        [],
      ]);
    }
  });

  test("it wakes as one table, even if it closed with a reservation unused", async () => {
    const { id, guests, rooms } = await startedTable(guest, [0, 1]);
    const old = matchMaker.getLocalRoomById(id);
    await guests[1].call("POST", `/api/rooms/${id}/join`);
    await rooms[0].request("putAway", { name: "Later" });
    await rooms[0].left;
    // Still registered, the old room would take the woken one's id with it when the reservation expired.
    expect(matchMaker.getLocalRoomById(id)).toBeUndefined();
    const room = await guests[0].join(id);
    await room.request("pause", { paused: false });
    await room.request("move", chooseMove(room));

    const stale = { owner: old.owner, isNew: false, record: old.record(), listing: old.listing() };
    expect(await old.services.tables.save(stale)).toBe(false);
    expect(storedTable(data, id).progress.moves).toBe(1);
  });

  test("unused reservations and a full house keep no player out", async () => {
    const { id, guests } = await startedTable(guest, [0]);
    const crowd = await Promise.all(Array.from({ length: 50 }, () => guest("Fan")));
    for (let round = 0; round < 5; round++)
      await Promise.all(crowd.map((fan) => fan.call("POST", `/api/rooms/${id}/join`)));
    const rooms = await Promise.all(
      [...crowd, ...crowd, ...crowd, ...crowd].slice(1).map((fan) => fan.join(id, undefined, {}, TableState)),
    );
    expect((await (await guest("Late")).call("POST", `/api/rooms/${id}/join`)).body.error).toBe("full");
    expect(seatsSeenBy(await guests[0].join(id))).toEqual([0]);
    await matchMaker.getLocalRoomById(id).sleep();
    await Promise.all(rooms.map((room) => room.left));
  });

  test("a stranger cannot take over the game of someone who is away, or run their clock down", async () => {
    const { id, guests, rooms } = await startedTable(guest, [0, 1], {
      seats: 3,
      options: { turnSeconds: 600 },
    });
    await rooms[1].request("stand", { seat: 1 });
    await Promise.all(rooms.toReversed().map((room) => room.leave(false)));
    const stranger = await (await guest("Stranger")).join(id);
    await until(() => stranger.state.seats.get("0").gone);
    expect(stranger.state.ticking).toBe(false);
    expect(await refusalOf(stranger.request("sit", { seat: 2 }))).toMatch(/while the host is here/);
    await stranger.request("sit", { seat: 1 });
    await guests[1].join(id);
    expect(stranger.state.hostId).toBe(guests[0].id);
  });

  test("a rematch seats nobody who has left, and can be called again once it is deleted", async () => {
    const { guests, rooms } = await startedTable(guest, [0, 1]);
    await rooms[0].request("resign", { seat: 0 });
    await rooms[0].leave(false);
    await until(() => rooms[1].state.seats.get("0").away);
    const { id } = await rooms[1].request("rematch");
    expect(await listed(guests[1], id)).toMatchObject({
      host: { id: guests[1].id },
      seats: [{ holder: "bot" }, {}],
    });
    await guests[1].call("DELETE", `/api/rooms/${id}`);
    expect((await rooms[1].request("rematch")).id).not.toBe(id);
  });

  test("only the host puts it away before the start, and they can remove a player after the end", async () => {
    const { guests, rooms } = await seatedTable(guest, [0, 1]);
    expect(await refusalOf(rooms[1].request("putAway", { name: "Mine" }))).toMatch(/^Only the host/);
    await rooms[0].request("start");
    await rooms[1].request("resign", { seat: 1 });
    await rooms[0].request("remove", { userId: guests[1].id });
    expect([await rooms[1].left, seatsOf(rooms[0])]).toEqual([CLOSED.removed, ["Seat 0", "Seat 1"]]);
  });

  test("a spectator does not inherit a game in progress", async () => {
    const { id, guests, rooms } = await startedTable(guest, [0, 1]);
    const { state } = await (await guest("Stranger")).join(id);
    await rooms[0].leave();
    await until(() => state.hostId === guests[1].id);
    await rooms[1].leave();
    await until(() => state.seats.get("1").gone);
    expect(state.hostId).toBe(guests[1].id);
  });
});
