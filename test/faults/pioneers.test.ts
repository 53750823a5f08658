import { afterAll, expect, test } from "vitest";
import { signIn } from "../support/api.ts";
import { mortalServer } from "../support/command.ts";
import { draftWith, TOKEN_EXCHANGE } from "../support/designs.ts";
import {
  act,
  idleUntil,
  moveOf,
  openOffer,
  ownOf,
  PLENTY,
  sharedOf,
  tableWith,
} from "../support/pioneers.ts";
import { awaitedSeats, chooseMove, sentencesOf, sql, viewOf } from "../support/table.ts";

/** Its log is ignored, because these tests cause the errors in it. */
const server = await mortalServer({ stderr: "ignore" });
afterAll(server.stop);
const guest = (name) => signIn(server.url, name);

const seenBy = (room) => ({ ...viewOf(room), box: room.state.box, asks: room.state.asks.toJSON() });

/** Kills the server, and has everyone join again. They must see just what they saw before. */
async function restart({ id, guests, rooms }, meanwhile = () => undefined) {
  const before = rooms.map(seenBy);
  await server.kill();
  meanwhile();
  await server.revive();
  rooms.splice(0, Infinity, ...(await Promise.all(guests.map((user) => user.join(id)))));
  expect(rooms.map(seenBy)).toEqual(before);
}

test("a card that asks twice goes on after a kill between its prompts, though its design is gone", async () => {
  const table = await tableWith(guest, TOKEN_EXCHANGE, [0, 1]);
  const { rooms } = table;
  const { seat } = await idleUntil(rooms, ({ own }) => own.legal.buy);
  await act(rooms, seat, { type: "buy" });
  await idleUntil(rooms, ({ own }) => own.legal.plays.length > 0);
  await act(rooms, seat, { type: "play", card: ownOf(rooms[seat]).legal.plays[0] });

  const { tiles } = sharedOf(rooms);
  const [one, other] = [2, 12].map((token) => tiles.findIndex((tile) => tile.token === token));
  await act(rooms, seat, { type: "answer", choice: one });
  await restart(table, () => sql(server.data, "delete from design"));
  await act(rooms, seat, { type: "answer", choice: other });

  const exchanged = tiles.with(one, { ...tiles[one], token: 12 }).with(other, { ...tiles[other], token: 2 });
  expect(sharedOf(rooms)).toMatchObject({ tiles: exchanged, script: null });
  expect(ownOf(rooms[seat]).cards).toEqual([]);
  expect(sentencesOf(await rooms[seat].request("log")).filter((line) => line.includes("Pick"))).toEqual([
    expect.stringContaining("Pick one hex."),
    expect.stringContaining("Pick another hex."),
  ]);
});

test("a kill in the middle of a discard resumes with those who still owe", async () => {
  const table = await tableWith(guest, PLENTY, [0, 1, 2], { discardLimit: 3, balancedDice: true });
  const { rooms } = table;
  await idleUntil(rooms, ({ shared }) => shared.step.kind === "discard");
  const moves = rooms.map((room) => chooseMove(room));
  const held = rooms.map((_, seat) => sharedOf(rooms).players[seat].resources);
  await act(rooms, 1, moves[1].action);

  await restart(table);
  expect(awaitedSeats(rooms[0])).toEqual([0, 2]);
  // What was chosen before the kill still counts, and what was stored does not count again.
  for (const seat of [2, 1, 0]) await rooms[seat].request("move", moves[seat]);
  expect(sharedOf(rooms).step.kind).toBe("robber");
  expect(sharedOf(rooms).players.map(({ resources }) => resources)).toEqual(
    held.map((cards) => Math.ceil(cards / 2)),
  );
});

test("a kill in the middle of a trade resumes with the offer and its replies", async () => {
  const {
    seat,
    others: [keen, slow],
    ...table
  } = await openOffer(guest);
  const { rooms } = table;
  await act(rooms, keen, { type: "accept" });
  const late = moveOf(rooms, slow, { type: "decline" });
  const { hand } = ownOf(rooms[keen]);

  await restart(table);
  expect(awaitedSeats(rooms[0])).toEqual([slow]);
  await rooms[slow].request("move", late);
  await expect.poll(() => awaitedSeats(rooms[seat])).toEqual([seat]);
  await act(rooms, seat, { type: "trade", seat: keen });
  expect(ownOf(rooms[keen]).hand).toEqual({ ...hand, ore: hand.ore + 1, wool: hand.wool - 1 });
});

test("a table whose copy of its design is damaged or missing is refused, and harms no other", async () => {
  const damages = [
    "update tableDesign set design = '{'",
    "update tableDesign set design = replace(design, 'game', 'gane')",
    "delete from tableDesign",
  ];
  const [sound, ...spoilt] = await Promise.all(
    [0, ...damages].map(() => tableWith(guest, draftWith(""), [0, 1])),
  );
  await restart(sound, () =>
    damages.forEach((damage, index) => sql(server.data, `${damage} where tableId = ?`, spoilt[index].id)),
  );
  for (const { id, guests } of spoilt)
    expect((await guests[0].call("POST", `/api/rooms/${id}/join`)).body.error).toBe("damaged");
});
