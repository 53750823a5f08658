import { join } from "node:path";
import { BOARD_GAMES } from "@wardroom/games";
import { readProjection, readSecrets } from "@wardroom/rooms/protocol";
import Sqlite from "better-sqlite3";
import { test } from "vitest";
import { parseTableSetup, splitSetup } from "../../packages/rooms/src/table/setup.ts";
import { joinInTurn } from "./api.ts";
import { until } from "./arena.ts";
import { dice } from "./dice.ts";
import { defaultGraph } from "./words.ts";

export function rulesOf(game, setup) {
  const kind = BOARD_GAMES.find(({ name }) => name === game);
  return kind.load(
    splitSetup(
      kind,
      parseTableSetup(kind, setup, () => 0),
    ).setup,
    undefined,
    kind.wordListOf && defaultGraph(),
  );
}

const rulesBySetup = new Map();

/** Loading them for every move would deal an island each time. */
function rulesAt({ name, state: { seats, options } }) {
  const key = `${name} ${seats.size} ${options}`;
  if (!rulesBySetup.has(key))
    rulesBySetup.set(key, rulesOf(name, { seats: seats.size, options: JSON.parse(options) }));
  return rulesBySetup.get(key);
}

/** A new table with a guest in each of `seats`, which may list several for a hotseat. The first is the host. */
export async function seatedTable(guest, seats, request = {}) {
  const guests = await Promise.all(seats.map((held) => guest(`Seat ${held}`)));
  const id = await guests[0].create({
    game: "sequence",
    seats: Math.max(2, seats.flat().length),
    ...request,
  });
  const rooms = await joinInTurn(guests, id);
  for (const [index, room] of rooms.entries()) {
    for (const seat of [seats[index]].flat()) await room.request("sit", { seat });
  }
  return { id, guests, rooms };
}

export async function startedTable(guest, seats, request) {
  const table = await seatedTable(guest, seats, request);
  await table.rooms[0].request("start");
  await until(() => table.rooms.every(({ state }) => state.phase !== "waiting"));
  return table;
}

/** What a client has been told of the game. */
export function viewOf({ state }) {
  return { move: state.moves, shared: readProjection(state.shared), own: readSecrets(state) };
}

/** The seats that the game waits for. */
export function awaitedSeats({ state }) {
  return [...state.asks].flatMap(([seat, { optional }]) => (optional ? [] : Number(seat))).sort();
}

/** A legal `move` request for a seat that this client holds, worked out from what it was sent. */
export function chooseMove(room, random = dice) {
  const { shared, own } = viewOf(room);
  const asked = own.find(({ seat }) => awaitedSeats(room).includes(seat));
  if (!asked) return undefined;
  return {
    ask: room.state.asks.get(String(asked.seat)).id,
    action: rulesAt(room).bot("random", { ...asked, shared }, random),
  };
}

/** Retries while the server says to slow down, as it does to a script that plays a whole game at once. */
export async function patiently(room, name, payload) {
  const attempt = () =>
    room.request(name, payload).then(
      (answer) => ({ answer }),
      (error) => (/Slow down/.test(error.reason) ? undefined : Promise.reject(error)),
    );
  return (await until(attempt)).answer;
}

/** Plays `count` moves, or to the end, and waits until every one of `rooms` has seen them. */
export async function playMoves(rooms, count, random = dice) {
  for (let played = 0; played < count && rooms[0].state.phase === "playing"; played++) {
    const room = rooms.find((each) => chooseMove(each, () => 0));
    await patiently(room, "move", chooseMove(room, random));
    await until(() => rooms.every(({ state }) => state.moves === room.state.moves));
  }
}

export function sentencesOf(entries) {
  return entries.flatMap(({ lines }) =>
    lines.map(({ parts }) => parts.map((part) => part.name ?? part).join("")),
  );
}

/** Runs one statement on a server's database, from outside, as an operator might. */
export function sql(data, statement, ...values) {
  if (globalThis.postgres) return globalThis.postgres.sql(statement, values);
  const db = new Sqlite(join(data, "wardroom.sqlite"));
  try {
    const prepared = db.prepare(statement);
    return prepared.reader ? prepared.all(...values) : prepared.run(...values);
  } finally {
    db.close();
  }
}

/** For a test that sets its scene in SQLite's own dialect. */
export function sqliteTest(...definition) {
  test.skipIf(globalThis.postgres)(...definition);
}

export function storedTable(data, id) {
  return JSON.parse(sql(data, "select record from gameTable where id = ?", id)[0].record);
}
