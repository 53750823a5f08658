import { CLOSED, JOIN_AGAIN } from "@wardroom/rooms/protocol";
import { afterAll, afterEach, expect, test } from "vitest";
import { call, signIn } from "../support/api.ts";
import { refusalOf, seatsOf, until } from "../support/arena.ts";
import { run } from "../support/command.ts";
import { chooseMove } from "../support/table.ts";
import { startFleet } from "./fleet.ts";
import { enter, steadyPlayer, storedMoves } from "./player.ts";
import { query } from "./postgres.ts";

// One cluster goes through all of these in turn, while the same people play on.
const fleet = await startFleet({ web: ["--rooms", "off"], one: [], two: [] });
const { members, named, databaseUrl } = fleet;
const { web, one, two } = named;
const doorway = () => members.find(({ up }) => up).url;
const holderOf = (room) => members.find(({ url }) => url === `http://${room?.at}`);
const otherThan = (member) => (member === one ? two : one);
const guest = (name) => signIn(doorway(), name);
const allReady = () =>
  until(async () => (await Promise.all(members.map(({ isReady }) => isReady()))).every(Boolean));
const join = (user, path, url = doorway()) =>
  until(() => enter(url, user.token, path).catch(() => undefined));

const players = [];
afterAll(async () => {
  for (const player of players) player.stopping = true;
  await fleet.remove();
});
afterEach(() => {
  for (const { log } of members) expect(log).not.toMatch(/"level":"error"|hunter2/);
});

async function everyoneMoves() {
  const before = players.map(({ moves }) => moves);
  await until(() => players.every(({ moves }, at) => moves >= before[at] + 3));
}

/**
 * A new room on this process. Those that land on the other stay, to weigh it down. The process itself is asked,
 * since the rest may not have heard yet that it is back.
 */
async function roomOn(member, { token }, request) {
  const create = (body) =>
    until(async () => (await call(member.url, "POST", "/api/rooms", { token, body })).body.id);
  const remove = (id) => call(doorway(), "DELETE", `/api/rooms/${id}`, { token });
  const strays = [];
  for (;;) {
    const room = await join({ token }, `/rooms/${await create(request)}`);
    if (holderOf(room) === member) return Promise.all(strays.map(remove)).then(() => room);
    strays.push(room.roomId);
    // Tables weigh little. An arena at every miss would take the very turn that comes to this process.
    if (strays.length % 4 === 0) strays.push(await create({ game: "arena" }));
  }
}

async function hotseatOn(member, user) {
  const room = await roomOn(member, user, { game: "sequence", options: { turnSeconds: 600 } });
  for (const seat of [0, 1]) await room.request("sit", { seat });
  await room.request("start");
  return room;
}

test("three processes are one server, and rooms are spread over the two that hold them", async () => {
  const ada = await signIn(one.url, "Ada");
  const lobby = await join(ada, "/lobby", two.url);
  await until(async () => (await ada.call("GET", "/api/online")).body.count === 1);
  for (const game of ["sequence", "pioneers", "words", "sequence", "pioneers", "words"]) {
    players.push(steadyPlayer(await guest(`Plays ${game}`), { game }, doorway));
    await until(() => players.at(-1).moves > 0);
  }
  expect(new Set(players.map(({ room }) => holderOf(room)))).toEqual(new Set([one, two]));
  const listed = new Set(lobby.heard.map(({ message }) => message.id));
  expect(players.filter(({ games }) => !listed.has(games[0].id))).toEqual([]);
  expect(await web.metrics()).not.toMatch(/^wardroom_rooms/m);

  const { headers } = await call(web.url, "POST", "/api/guests", { body: { name: "Bo" } });
  const cookie = headers.getSetCookie()[0].split(";")[0];
  const { user: bo } = (await call(two.url, "GET", "/api/session", { headers: { cookie } })).body;
  const attempts = await Promise.all(
    Array.from({ length: 12 }, (_, at) =>
      call(members[at % 3].url, "POST", "/api/session", { body: { name: "Nobody", password: "wrong" } }),
    ),
  );
  expect(attempts.filter(({ status }) => status === 429)).toHaveLength(2);

  const room = await roomOn(otherThan(holderOf(lobby)), ada, { game: "arena", password: "sesame" });
  const invited = await call(web.url, "POST", `/api/rooms/${room.roomId}/invitations`, {
    token: ada.token,
    body: { name: "Bo" },
  });
  expect(invited.body.to).toEqual(bo);
  expect((await run(["user", "ban", ada.id], { ...fleet.env, WARDROOM_DATA: web.data })).code).toBe(0);
  expect(await Promise.all([lobby.left, room.left])).toEqual([CLOSED.banned, CLOSED.banned]);
});

test("a table that many wake at once, through every process, opens on one", async () => {
  const ada = await guest("Ada");
  const room = await hotseatOn(one, ada);
  await room.request("putAway", { name: "Later" });
  await room.left;
  const visitors = await Promise.all(Array.from({ length: 9 }, (_, at) => guest(`Visitor ${at}`)));
  const rooms = await Promise.all(
    visitors.map((user, at) => join(user, `/rooms/${room.roomId}`, members[at % 3].url)),
  );
  await until(() => rooms.every(({ state }) => state.people.size === 9));
  await Promise.all(rooms.map((each) => each.leave()));
});

test("the tables and the lobby of a killed process resume on another, and its arena is gone", async () => {
  const ada = await guest("Ada");
  const victim = holderOf(await join(ada, "/lobby"));
  const [table, arena] = [await hotseatOn(victim, ada), await roomOn(victim, ada, { game: "arena" })];
  await victim.signal("SIGKILL");
  await everyoneMoves();
  const again = await join(ada, `/rooms/${table.roomId}`);
  expect(holderOf(again)).toBe(otherThan(victim));
  await again.request("move", chooseMove(again));
  const lobby = await join(ada, "/lobby");
  const rooms = await until(() => lobby.heard.find(({ type }) => type === "rooms")?.message);
  expect([table, arena].map(({ roomId }) => rooms.some(({ id }) => id === roomId))).toEqual([true, false]);
  await victim.start();
});

test("a process that is frozen and wakes cannot write over its successor", async () => {
  const ada = await guest("Ada");
  const sleeper = holderOf(await until(() => players[0].room));
  const stale = await hotseatOn(sleeper, ada);
  const { roomId } = stale;
  await sleeper.signal("SIGSTOP");
  // These wait in its socket, and are the first thing that it sees.
  const late = [
    stale.request(
      "move",
      chooseMove(stale, () => 0),
    ),
    stale.request("configure", { name: "Stale" }),
  ];
  const outcomes = Promise.allSettled(
    late.map((request) => Promise.race([request, stale.left.then(Promise.reject.bind(Promise))])),
  );

  const fresh = await join(ada, `/rooms/${roomId}`);
  const move = chooseMove(fresh, () => 0.99);
  await fresh.request("move", move);
  await everyoneMoves();
  const rowOf = () => query(databaseUrl, 'select owner, record from "gameTable" where id = $1', roomId);
  const row = await rowOf();

  await sleeper.signal("SIGCONT");
  await stale.left;
  expect((await outcomes).map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect([await rowOf(), await storedMoves(databaseUrl, roomId)]).toEqual([row, [move]]);
  expect(holderOf(await join(ada, `/rooms/${roomId}`, sleeper.url))).toBe(otherThan(sleeper));
  await fresh.request("move", chooseMove(fresh));
});

test.each([
  ["redis", "Redis", /lost touch with the rest of its cluster/],
  ["postgres", "PostgreSQL", /cannot reach its database/],
])(
  "while %s is away, moves are refused and clocks stop, and then all goes on",
  async (service, name, message) => {
    const ada = await guest("Ada");
    const [table, arena] = [await hotseatOn(one, ada), await roomOn(two, ada, { game: "arena" })];
    const move = chooseMove(table);
    await fleet[service].stop();
    await until(() => !table.state.ticking);
    expect(await refusalOf(table.request("move", move))).toMatch(message);
    await until(async () => !(await web.isReady()));
    expect(await ada.call("GET", "/api/rooms")).toMatchObject({
      status: 503,
      body: { error: "unavailable", message: expect.stringMatching(message) },
    });
    expect((await call(web.url, "GET", "/livez")).status).toBe(200);

    await until(() => members.every(({ log }) => log.includes(`${name} is away`)));
    await fleet[service].start();
    await allReady();
    await until(() => table.state.ticking);
    await table.request("move", move);
    await everyoneMoves();
    expect(holderOf(await join(ada, `/rooms/${arena.roomId}`))).toBe(two);
    for (const { log } of members) expect(log).toMatch(new RegExp(`${name} is away[^]*${name} is back`));
  },
);

test("a rolling restart hands tables and hangars over at once, and lets a match finish", async () => {
  const ada = await guest("Ada");
  const table = await hotseatOn(one, ada);
  const hangar = await roomOn(one, ada, { game: "arena" });
  await hangar.request("sit", { seat: 4 });
  const match = await roomOn(one, ada, { game: "arena", options: { hull: 20 } });
  await match.request("start");

  const exited = one.signal("SIGTERM");
  expect(await Promise.all([table.left, hangar.left])).toEqual([JOIN_AGAIN, JOIN_AGAIN]);
  expect([match.state.phase, await one.isReady()]).toEqual(["playing", false]);
  const moved = [
    await join(ada, `/rooms/${table.roomId}`, one.url),
    await join(ada, `/rooms/${hangar.roomId}`),
  ];
  expect([moved.map(holderOf), seatsOf(moved[1])[4]]).toEqual([[two, two], "Ada"]);
  expect(await exited).toBe(0);
  expect(match.state.phase).toBe("over");
  expect(await query(databaseUrl, 'select game from result where "roomId" = $1', match.roomId)).toEqual([
    { game: "arena" },
  ]);
  await one.start();

  for (const member of [two, web]) {
    await everyoneMoves();
    expect(await member.signal("SIGTERM")).toBe(0);
    await everyoneMoves();
    await member.start();
  }
});

test("through all of that, no acknowledged move was lost or doubled", async () => {
  await Promise.all(players.map((player) => player.stop()));
  const games = players.flatMap((player) => player.games);
  for (const { id, acknowledged } of games) expect(await storedMoves(databaseUrl, id)).toEqual(acknowledged);
  expect(games.flatMap(({ acknowledged }) => acknowledged).length).toBeGreaterThan(150);
  const refusals = players.flatMap((player) => [...player.refusals]);
  expect(refusals.filter((reason) => !/Try again in a moment|already started/.test(reason))).toEqual([]);
  expect(refusals.join()).toMatch(/lost touch[^]*its database|its database[^]*lost touch/);
});
