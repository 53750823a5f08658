import { matchMaker } from "@colyseus/core";
import { describe, expect, test } from "vitest";
import { crewedArena, refusalOf, seatsOf, until } from "../support/arena.ts";
import { draftWith, ENDLESS_HOOK, saveDesign, TOKEN_EXCHANGE, UNPLAYABLE } from "../support/designs.ts";
import { act, moveOf, openOffer, ownOf, sharedOf, tableWith } from "../support/pioneers.ts";
import { testServer } from "../support/server.ts";
import { awaitedSeats, seatedTable, sentencesOf, sql, storedTable, viewOf } from "../support/table.ts";

const { guest, data, errors } = await testServer();

const game = "pioneers";
const boxOf = (room) => JSON.parse(room.state.box);
const pointsAt = (room) => boxOf(room).choices.pointsToWin;
const copiesOf = (id) => sql(data, "select design from tableDesign where tableId = ?", id);
const author = await guest("Author");

test("two acceptances and two racing closes make one trade", async () => {
  const { rooms, seat, others } = await openOffer(guest);
  const ore = () => rooms.map((room) => ownOf(room).hand.ore);
  const before = ore();
  await Promise.all(
    others.map((other) => rooms[other].request("move", moveOf(rooms, other, { type: "accept" }))),
  );
  await until(() => awaitedSeats(rooms[seat]).includes(seat));

  const closes = others.map((other) => moveOf(rooms, seat, { type: "trade", seat: other }));
  expect(await Promise.all(closes.map((move) => refusalOf(rooms[seat].request("move", move))))).toEqual([
    "(it was not refused)",
    "The game has moved on since you chose that move.",
  ]);
  expect(await refusalOf(act(rooms, seat, closes[1].action))).toMatch(/has not agreed/);
  await expect.poll(ore).toEqual(before.with(seat, before[seat] - 1).with(others[0], before[others[0]] + 1));
  expect(sharedOf(rooms).offer).toBeNull();
});

test("a bot whose move was overtaken while it thought thinks again", async () => {
  const { id, rooms, seat, others } = await openOffer(guest);
  for (const other of others) await act(rooms, other, { type: "accept" });
  const table = matchMaker.getLocalRoomById(id);
  const thoughts = [];
  table.services = { ...table.services, think: () => new Promise((resolve) => thoughts.push(resolve)) };
  await rooms[seat].request("stand", { seat });
  await rooms[0].request("addBot", { seat });
  await until(() => thoughts.length === 1);

  await act(rooms, others[0], { type: "withdraw" });
  thoughts[0]({ type: "trade", seat: others[0] });
  await until(() => thoughts.length === 2);
  thoughts[1]({ type: "trade", seat: others[1] });
  await expect
    .poll(async () => sentencesOf(await rooms[0].request("log")).at(-1))
    .toMatch(`Bot gives Seat ${others[1]}`);
});

test("the island grows when a fifth player takes the spare chair", async () => {
  const { id, rooms } = await seatedTable(guest, [[0, 1, 2, 3]], { game });
  expect(boxOf(rooms[0]).island.cells).toHaveLength(19);
  const fifth = await (await guest("Fifth")).join(id);
  await fifth.request("sit", { seat: 4 });
  expect(boxOf(fifth).island.cells).toHaveLength(30);
});

describe("a table with a design", () => {
  test("opens with the design's seats, and lets anyone in it read the files that it uses", async () => {
    const { files } = draftWith("player-count: 3, points-to-win: 7");
    const notes = { path: "notes.skit", text: "// Not imported" };
    const design = await saveDesign(author, { title: "Seven", about: "Short.", files: [...files, notes] });
    const id = await (await guest("Host")).create({ game, options: { design: design.id } });
    const watcher = await (await guest("Watcher")).join(id);
    expect([watcher.state.seats.size, watcher.state.designTitle, pointsAt(watcher)]).toEqual([3, "Seven", 7]);
    expect(await watcher.request("design")).toEqual({ title: "Seven", about: "Short.", files });
  });

  test("keeps its copy through an edit, a deletion, new options, a sleep and a rematch", async () => {
    const draft = draftWith("points-to-win: 7");
    const { id: design } = await saveDesign(author, draft);
    const {
      id,
      guests,
      rooms: [room],
    } = await seatedTable(guest, [[0, 1]], { game, options: { design } });
    await author.call("PUT", `/api/designs/${design}`, {
      ...draftWith("points-to-win: 4", "New"),
      revision: 1,
    });
    await room.request("setUp", { options: { design, names: "silicon" } });
    await room.request("start");
    expect(pointsAt(room)).toBe(7);
    expect((await author.call("DELETE", `/api/designs/${design}`)).status).toBe(200);

    await matchMaker.getLocalRoomById(id).sleep();
    const woken = await guests[0].join(id);
    expect([woken.state.box, viewOf(woken)]).toEqual([room.state.box, viewOf(room)]);
    await woken.request("resign", { seat: 0 });
    const next = (await woken.request("rematch")).id;
    await matchMaker.getLocalRoomById(next).sleep();
    const rematch = await guests[0].join(next);
    expect([pointsAt(rematch), await rematch.request("design")]).toEqual([7, draft]);

    await guests[0].call("DELETE", `/api/rooms/${id}`);
    expect([copiesOf(id).length, copiesOf(next).length]).toEqual([0, 1]);
  });

  test("does not write its copy again with each move", async () => {
    const { id, rooms } = await tableWith(guest, TOKEN_EXCHANGE, [0, 1]);
    sql(data, "update tableDesign set design = 'untouched' where tableId = ?", id);
    const [seat] = awaitedSeats(rooms[0]);
    const [{ piece, spots }] = ownOf(rooms[seat]).legal.builds;
    await act(rooms, seat, { type: "build", piece, spot: spots[0] });
    expect(copiesOf(id)).toEqual([{ design: "untouched" }]);
    expect(JSON.stringify(storedTable(data, id))).not.toContain("Pick");
  });

  test("follows a design that is chosen later, unless someone would lose a seat, and can go back", async () => {
    const [two, five] = await Promise.all(
      [2, 5].map((count) => saveDesign(author, draftWith(`player-count: ${count}`))),
    );
    const {
      id,
      rooms: [room],
    } = await seatedTable(guest, [[0, 1, 2]], { game });
    await room.request("setUp", { options: { design: five.id } });
    expect(seatsOf(room)).toHaveLength(5);
    await room.request("setUp", { seats: 4 });
    await room.request("setUp", { options: { design: two.id } });
    expect([seatsOf(room).length, JSON.parse(copiesOf(id)[0].design).id]).toEqual([4, two.id]);

    await room.request("setUp", { options: { design: "" } });
    expect([room.state.designTitle, copiesOf(id)]).toEqual(["", []]);
    expect(await refusalOf(room.request("design"))).toBe("This table plays the standard game.");
  });

  test("that cannot be played there is refused with the reason, and the table stays as it was", async () => {
    const [broken, tiny] = await Promise.all(
      [UNPLAYABLE, draftWith("player-count: 2, board: { radius: 2 }")].map((draft) =>
        saveDesign(author, draft),
      ),
    );
    const {
      id,
      guests,
      rooms: [room],
    } = await seatedTable(guest, [[0, 1]], { game, options: { design: tiny.id } });
    const stateOf = () => [storedTable(data, id), copiesOf(id), room.state.toJSON()];
    const before = stateOf();
    for (const [request, reason] of [
      [{ options: { design: broken.id } }, /main\.skit:3:\d+.*points-to-win/],
      [{ options: { design: "unheard-of" } }, /has been deleted/],
      [{ options: { design: 7 } }, /named by its id/],
      [{ seats: 6, options: { design: tiny.id } }, /room/],
    ]) {
      expect(await refusalOf(room.request("setUp", request))).toMatch(reason);
      expect((await guests[0].call("POST", "/api/rooms", { game, ...request })).body.message).toMatch(reason);
    }
    expect(stateOf()).toEqual(before);
    const other = await guests[0].call("POST", "/api/rooms", {
      game: "sequence",
      options: { design: tiny.id },
    });
    expect(other).toMatchObject({ status: 400, body: { message: "A table of sequence takes no design." } });
  });

  test("is stored with its copy or not at all", async () => {
    const design = await saveDesign(author, draftWith("points-to-win: 7"));
    const {
      id,
      rooms: [room],
    } = await seatedTable(guest, [[0, 1]], { game });
    const before = storedTable(data, id);
    sql(
      data,
      "create trigger broken before insert on tableDesign begin select raise(abort, 'disk full'); end",
    );
    expect(await refusalOf(room.request("setUp", { options: { design: design.id } }))).toBe(
      "The server could not do that.",
    );
    sql(data, "drop trigger broken");
    expect(errors.splice(0)).toHaveLength(1);
    expect([storedTable(data, id), room.state.designTitle, pointsAt(room)]).toEqual([before, "", 10]);
  });

  test("whose script never ends says so and is played to its end by bots, while an arena steps on", async () => {
    const [arena] = (await crewedArena(guest, [0])).rooms;
    await arena.request("start");
    // A game to 3 points can end at its first roll.
    const [room] = (await tableWith(guest, draftWith(`points-to-win: 6, ${ENDLESS_HOOK}`), [[]])).rooms;
    const ticks = new Set();
    room.onStateChange(() => ticks.add(arena.clock.lastServerTime()));
    await until(() => room.state.phase === "over");

    expect(
      sentencesOf(room.heard.moved).filter((line) => /main\.skit.*steps/s.test(line)).length,
    ).toBeGreaterThan(1);
    expect(JSON.parse(room.state.outcome).winners).toHaveLength(1);
    expect(ticks.size).toBeGreaterThan(2);
  });
});
