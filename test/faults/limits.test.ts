import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { json, text as textOf } from "node:stream/consumers";
import { matchMaker, Protocol } from "@colyseus/core";
import { sequence } from "@wardroom/games/sequence";
import { standardDesign, words } from "@wardroom/games/words";
import { CLOSED } from "@wardroom/rooms/protocol";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { openBots } from "../../apps/server/src/bots.ts";
import { openCompiler } from "../../apps/server/src/designs/compiler.ts";
import { openTrials } from "../../apps/server/src/designs/trials.ts";
import { openEnquiries } from "../../apps/server/src/enquiries.ts";
import { Site } from "../../apps/server/src/http/site.ts";
import { openSetter } from "../../apps/server/src/puzzles/setter.ts";
import { loadSetup } from "../../packages/rooms/src/table/setup.ts";
import { call, signIn } from "../support/api.ts";
import { crewedArena, refusalOf, until } from "../support/arena.ts";
import { draftWith, ENDLESS_HOOK, saveDesign } from "../support/designs.ts";
import { nested } from "../support/malformed.ts";
import { testServer } from "../support/server.ts";
import { forgetRates, listenerAt } from "../support/surface.ts";
import { chooseMove, playMoves, seatedTable, sql, startedTable } from "../support/table.ts";
import { defaultGraph } from "../support/words.ts";

const PEOPLE = 2;
const { url, data, workers } = await testServer({ peoplePerAddress: PEOPLE, trustProxy: ["loopback"] });

/** The figures of each row of the table in the docs. They are what each test holds the server to. */
const ROWS = new Map(
  readFileSync(new URL("../../docs/limits.md", import.meta.url), "utf8")
    .split("\n## ")[0]
    .split("\n")
    .map((line) => line.split("|").map((cell) => cell.trim()))
    .filter(([, , limit]) => /\d/.test(limit ?? ""))
    .map(([, what, limit]) => [
      what,
      Array.from(
        limit.matchAll(/(\d[\d,]*)( × people)?/g),
        ([, figure, scales]) => Number(figure.replaceAll(",", "")) * (scales ? PEOPLE : 1),
      ),
    ]),
);
const tested = new Set();
function limit(what, check) {
  tested.add(what);
  test(what, () => check(...ROWS.get(what)));
}

let addresses = 0;
/** These addresses are only ever written in a header. */
const newAddress = () => `198.18.${++addresses >> 8}.${addresses & 255}`;
const from = (address = newAddress()) => ({ "x-forwarded-for": address });
const guest = async (name = "Ada", address = newAddress()) => ({
  ...(await signIn(url, name, from(address))),
  address,
});
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const crowd = (count, name = "Guest") => Promise.all(times(count, (index) => guest(`${name} ${index}`)));
const refusal = (status, message) => ({
  status,
  body: { error: expect.any(String), message: expect.stringMatching(message) },
});
const statusesOf = async (calls) => (await Promise.all(calls)).map(({ status }) => status).sort();
const createElsewhere = ({ token }, body) =>
  call(url, "POST", "/api/rooms", { token, body, headers: from() });
const TABLE = { game: "sequence" };

async function ownRoom(request = TABLE) {
  const host = await guest("Host");
  const id = await host.create(request);
  return { host, id, room: await host.join(id), inside: matchMaker.getLocalRoomById(id) };
}

async function admin() {
  const user = await guest("Admin");
  sql(data, "update user set role = 'admin', nameKey = id where id = ?", user.id);
  return user;
}

/** Copies a row `count` times, under new ids. `changes` are SQL, by column. */
function copyRow(table, id, count, changes = {}) {
  const columns = sql(data, `select name from pragma_table_info('${table}')`).map(({ name }) => name);
  const values = columns.map((column) => ({ id: "id || '-' || n", ...changes })[column] ?? column);
  const numbers = `with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${count})`;
  sql(data, `${numbers} insert into ${table} select ${values} from ${table}, numbers where id = ?`, id);
}

/** A socket with nothing of the SDK about it. It resolves with the socket, or with the refusal of its upgrade. */
async function upgrade({ processId, roomId, sessionId }, headers) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/${processId}/${roomId}?sessionId=${sessionId}`, {
    headers,
  });
  onTestFinished(() => socket.terminate());
  // What the server says first can arrive with the upgrade itself.
  socket.greeting = new Promise((resolve) => socket.once("message", resolve));
  socket.closing = new Promise((resolve) => socket.once("close", (...details) => resolve(details)));
  return new Promise((resolve) => {
    socket.on("error", () => undefined).on("open", () => resolve(socket));
    socket.on("unexpected-response", async (_, answer) =>
      resolve({ status: answer.statusCode, body: await json(answer) }),
    );
  });
}
const reservation = async (user, path = "/api/lobby/join") => (await user.call("POST", path)).body;

const newBystanders = async () => (await startedTable(guest, [0, 1], { hidden: true })).rooms;
let bystanders = await newBystanders();

afterEach(async () => {
  vi.restoreAllMocks();
  const { moves } = bystanders[0].state;
  await playMoves(bystanders, 1);
  expect(bystanders[0].state.moves).toBe(moves + 1);
  if (bystanders[0].state.phase === "over") bystanders = await newBystanders();
});

describe("rates of a minute", () => {
  let names = 0;
  const credentials = () => ({ name: `Nobody ${names++}`, password: "a guess" });
  /** The row, what the refusal calls it, whose it is, and a request that counts. Most are then refused for their body. */
  const RATES = [
    ["Requests with a sign-in", "requests", "id", "GET /api/rooms"],
    [
      "Requests for the session, the notice and word lists",
      "requests from this address",
      "address",
      "GET /api/notice",
    ],
    ["New guests", "new guests", "address", "POST /api/guests"],
    [
      "Sign-ins, registrations, password changes and deletions",
      "attempts from this address",
      "address",
      "POST /api/session",
      credentials,
    ],
    [
      "Password changes",
      "password changes",
      "id",
      "POST /api/password",
      () => ({ oldPassword: "a", newPassword: "long enough" }),
    ],
    ["Tries at deleting an account", "tries at your password", "id", "DELETE /api/account"],
    ["Downloads of your data", "downloads", "id", "GET /api/account/data"],
    [
      "Requests for profiles, games and leaderboards",
      "requests for records",
      "id",
      "GET /api/leaderboards/words",
    ],
    ["New rooms of a user", "new rooms", "id", "POST /api/rooms"],
    ["New rooms of an address", "new rooms from this address", "address", "POST /api/rooms/any/next"],
    [
      "Tries at a room's password",
      "tries at a room’s password",
      "address",
      "POST /api/rooms/any/join",
      () => ({ password: "a" }),
    ],
    [
      "New rooms with a password",
      "new rooms with a password",
      "address",
      "POST /api/rooms",
      () => ({ password: "a" }),
    ],
    ["Quick matches sought", "quick matches", "id", "PUT /api/lobby/seek"],
    ["Searches of who is online", "searches", "id", "GET /api/online"],
    ["Invitations sent", "invitations", "id", "POST /api/rooms/any/invitations", credentials],
    ["Saves of designs", "saves", "id", "PUT /api/designs/any"],
    ["New designs", "new designs", "address", "POST /api/designs"],
    ["Trials of a user", "tests", "id", "POST /api/trials"],
    [
      "Requests for puzzles and their scores",
      "requests for puzzles",
      "address",
      "GET /api/puzzles/any/scores",
    ],
    ["Attempts at puzzles", "attempts", "address", "POST /api/puzzles/any/attempts"],
    ["New puzzles of a user", "new puzzles", "id", "POST /api/puzzles", () => ({ design: 7 })],
    ["New puzzles of an address", "new puzzles", "address", "POST /api/puzzles", () => ({ design: 7 })],
  ];
  for (const [what, action, whose, route, body] of RATES) {
    limit(what, async (most) => {
      const ada = await guest();
      const [neighbour, stranger] = [await guest("Bo", ada.address), await guest("Cy")];
      const ask = (user) => user.call(...route.split(" "), body?.());
      matchMaker.presence.setex(`wardroom:rate:${action}:${ada[whose]}`, most - 1, 60);
      expect((await ask(ada)).status).not.toBe(429);
      expect(await ask(ada)).toMatchObject(refusal(429, `^Too many ${action}. Try again in a minute.$`));
      expect((await ask(neighbour)).status === 429).toBe(whose === "address");
      expect((await ask(stranger)).status).not.toBe(429);
    });
  }

  limit("Joins, the lobby's included", async (most) => {
    const [ada, bo] = await crowd(2);
    const expire = vi.spyOn(matchMaker.presence, "expire");
    const joins = times(most + 1, () => ada.call("POST", "/api/rooms/nowhere/join"));
    expect(await statusesOf(joins)).toEqual([...Array(most).fill(404), 429]);
    expect(await ada.call("POST", "/api/lobby/join")).toMatchObject(refusal(429, /Too many joins/));
    expect((await bo.call("POST", "/api/rooms/nowhere/join")).status).toBe(404);
    expect(expire.mock.calls.filter(([key]) => key.endsWith(`joins:${ada.id}`))).toEqual([
      [expect.any(String), 60],
    ]);
  });

  limit("Sign-ins and registrations under one name", async (most) => {
    const guess = (name) =>
      call(url, "POST", "/api/session", { body: { name, password: "a" }, headers: from() });
    expect(await statusesOf(times(most, () => guess("Zed")))).toEqual(Array(most).fill(401));
    expect(await guess("Zed")).toMatchObject(refusal(429, /attempts for this name/));
    expect((await guess("Zia")).status).toBe(401);
  });

  test.each([
    ["download", "GET", "/api/account/data"],
    ["test", "POST", "/api/trials"],
  ])("a user has one %s at a time", async (action, method, path) => {
    const [ada, bo] = await crowd(2);
    matchMaker.presence.setex(`wardroom:busy:${action}:${ada.id}`, 1, 60);
    expect(await ada.call(method, path)).toMatchObject(refusal(429, /running already/));
    expect((await bo.call(method, path)).status).not.toBe(429);
  });
});

describe("sizes", () => {
  /** `ask` passes at `most`, and one more is refused with the figure. */
  async function expectMost(most, ask, status = 400) {
    expect((await ask(most)).status).toBe(200);
    expect(await ask(most + 1)).toMatchObject(refusal(status, String(most)));
  }
  const x = (length) => "x".repeat(length);
  const post = (path, body) => call(url, "POST", path, { body, headers: from() });
  const withFiles = (...files) => ({ title: "A", files: files.map(([path, text = ""]) => ({ path, text })) });

  limit("A body that is no design", async (kB, depth) => {
    const padded = (bytes) =>
      post("/api/guests", { name: "A", pad: x(bytes - '{"name":"A","pad":""}'.length) });
    expect((await padded(kB * 1024)).status).toBe(200);
    expect(await padded(kB * 1024 + 1)).toMatchObject(refusal(413, `can have ${kB} kB`));
    await expectMost(depth, (levels) => post("/api/guests", { name: "A", pad: nested(levels - 1) }));
  });

  limit("The address and headers", async (kB) => {
    const padded = (bytes) => call(url, "GET", "/livez", { headers: { pad: x(bytes) } });
    expect((await padded((kB - 1) * 1024)).status).toBe(200);
    expect(await padded(kB * 1024)).toMatchObject(refusal(431, /too large/));
  });

  limit("A user's name", (most) => expectMost(most, (length) => post("/api/guests", { name: x(length) })));

  limit("A member's password", async (fewest, most) => {
    const register = (length) => post("/api/members", { name: `Long ${length}`, password: x(length) });
    expect(await register(fewest - 1)).toMatchObject(refusal(400, `at least ${fewest}`));
    await expectMost(most, register);
  });

  limit("An admin's search, and the notice", async (search, notice) => {
    const ada = await admin();
    await expectMost(search, (length) => ada.call("GET", `/api/admin/users?search=${x(length)}`));
    await expectMost(notice, (length) => ada.call("PUT", "/api/notice", { text: x(length) }));
  });

  limit("A list of records, or an admin's", async (size, pages) => {
    const ada = await admin();
    await crowd(size);
    const { items, more } = (await ada.call("GET", "/api/admin/users")).body;
    expect([items.length, more]).toEqual([size, true]);
    await expectMost(pages, (page) => ada.call("GET", `/api/leaderboards/words?page=${page}`));
  });

  limit("A room's name and password", async (name, password) => {
    const ada = await guest();
    await expectMost(name, (length) => createElsewhere(ada, { ...TABLE, name: x(length) }));
    await expectMost(password, (length) => createElsewhere(ada, { ...TABLE, password: x(length) }));
  });

  limit("A turn's clock, and an arena's designs", async (seconds, designs) => {
    const ada = await guest();
    await expectMost(seconds, (turnSeconds) => createElsewhere(ada, { ...TABLE, options: { turnSeconds } }));
    const options = { designs: times(designs + 1, String) };
    expect(await createElsewhere(ada, { game: "arena", options })).toMatchObject(
      refusal(400, `most ${designs} designs`),
    );
  });

  limit("A chat line", async (most) => {
    const { room } = await ownRoom();
    await room.request("chat", { text: x(most) });
    expect(await refusalOf(room.request("chat", { text: x(most + 1) }))).toMatch(`${most} characters`);
  });

  limit("A design", async (files, kB, bodyKB) => {
    const ada = await guest();
    const save = (draft) => ada.call("POST", "/api/designs", draft);
    await expectMost(files, (count) => save(withFiles(...times(count, (index) => [`${index}.skit`]))));
    const ofSize = (bytes, letter = "\t") => withFiles(["a.skit", letter.repeat(bytes)]);
    expect((await save(ofSize(kB * 1024))).status).toBe(200);
    for (const bytes of [kB * 1024 + 1, (bodyKB - 1) * 1024])
      expect(await save(ofSize(bytes, "x"))).toMatchObject(refusal(400, `${kB} kB`));
    expect(await save(ofSize(bodyKB * 1024, "x"))).toMatchObject(refusal(413, `${kB} kB`));
    // So large a body is read only here, and only for someone signed in.
    expect((await post("/api/designs", ofSize(bodyKB * 1024))).status).toBe(401);
    expect((await ada.call("POST", "/api/rooms", ofSize(kB * 1024))).status).toBe(413);
  });

  limit("A design's title, description and paths", async (title, about, path) => {
    const ada = await guest();
    const save = (changes) => ada.call("POST", "/api/designs", { ...withFiles(["a.skit"]), ...changes });
    await expectMost(title, (length) => save({ title: x(length) }));
    await expectMost(about, (length) => save({ about: x(length) }));
    await expectMost(path, (length) => save(withFiles([".skit".padStart(length, "x")])));
  });

  limit("Designs kept", async (most, shown) => {
    const [ada, bo] = await crowd(2);
    const { id } = await saveDesign(ada, draftWith(""));
    copyRow("design", id, most - 3);
    const saves = await Promise.all(times(4, () => ada.call("POST", "/api/designs", withFiles(["a.skit"]))));
    expect(saves.filter(({ status }) => status !== 200)).toMatchObject(
      Array(2).fill(refusal(409, `${most} designs`)),
    );
    copyRow("design", (await saveDesign(bo, draftWith(""))).id, shown + 1, { published: "1" });
    const { own, gallery } = (await ada.call("GET", "/api/designs")).body;
    expect([own.length, gallery.length]).toEqual([most, shown]);
  });

  limit("A table's map, names and descriptions", (kB) => {
    const load = (bytes) =>
      loadSetup({ ...sequence, load: () => ({ box: () => x(bytes - 2) }) }, { seats: 2, options: {} }, 0);
    expect(load(kB * 1024).box).toHaveLength(kB * 1024);
    expect(() => load(kB * 1024 + 1)).toThrow(`room for ${kB} kB`);
  });
});

describe("slow requests", async () => {
  const listener = await listenerAt(url);
  /** What comes back for the start of a request, when the server's patience has been cut short. */
  async function answersTo(starts, patience) {
    const before = Object.fromEntries(Object.keys(patience).map((key) => [key, listener[key]]));
    Object.assign(listener, patience);
    onTestFinished(() => void Object.assign(listener, before));
    const sockets = starts.map((start) => {
      const socket = connect(listener.address().port, "127.0.0.1");
      socket.write(start);
      return textOf(socket);
    });
    return Promise.all(sockets);
  }
  const HEAD =
    "POST /api/guests HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\nContent-Length: 9\r\n";

  limit("Time to send a request", async (headers, whole) => {
    expect([listener.headersTimeout, listener.requestTimeout]).toEqual([headers * 1000, whole * 1000]);
    expect(await answersTo([HEAD, `${HEAD}\r\n{`], { headersTimeout: 50, requestTimeout: 100 })).toEqual(
      Array(2).fill(expect.stringMatching(/^HTTP\/1.1 408 .*"message":"The request took too long/s)),
    );
  });

  limit("A connection on which nothing moves", async (seconds) => {
    expect(listener.timeout).toBe(seconds * 1000);
    expect(await answersTo([`${HEAD}\r\n`], { timeout: 50 })).toEqual([""]);
  });
});

describe("sockets", () => {
  limit("Sockets of an address", async (most) => {
    const ada = await guest();
    const open = async (address) => upgrade(await reservation(ada), from(address));
    const sockets = await Promise.all(times(most, () => open(ada.address)));
    expect(sockets.map(({ readyState }) => readyState)).toEqual(Array(most).fill(WebSocket.OPEN));
    expect(await open(ada.address)).toMatchObject(refusal(429, `${most} connections`));
    expect(await open(newAddress())).toBeInstanceOf(WebSocket);
    sockets[0].terminate();
    await expect.poll(() => open(ada.address), { interval: 300 }).toBeInstanceOf(WebSocket);
  });

  limit("Connections of a user", async (most) => {
    const ada = await guest();
    const open = async () => upgrade(await reservation(ada), from());
    const sockets = await Promise.all(times(most, open));
    const [code, reason] = await (await open()).closing;
    expect([code, String(reason)]).toEqual([CLOSED.tooManyRooms, `You can be in ${most} rooms at once.`]);
    expect(sockets.filter(({ readyState }) => readyState === WebSocket.OPEN)).toHaveLength(most);
  });

  limit("Connections of a user in one room", async (most) => {
    const { host, id, room } = await ownRoom();
    for (let tabs = 1; tabs < most; tabs++) await host.join(id);
    await room.request("chat", { text: "Still here" });
    await host.join(id);
    expect(await room.left).toBe(CLOSED.tooManyTabs);
  });

  limit("Connections in a room", async (most) => {
    const host = await guest("Host");
    const id = await host.create(TABLE);
    const path = `/api/rooms/${id}/join`;
    const [late, ...watchers] = await crowd(1 + most / 4);
    for (const user of watchers)
      await Promise.all(times(4, async () => upgrade(await reservation(user, path), from())));
    await until(() => matchMaker.getLocalRoomById(id).clients.length === most);
    expect(await late.call("POST", path)).toMatchObject(refusal(409, "That room is full."));
    await (await host.join(id)).request("sit", { seat: 0 });
    await host.call("DELETE", `/api/rooms/${id}`);
  });

  limit("A socket message", async (kB) => {
    const { room } = await ownRoom();
    expect(await refusalOf(room.request("chat", { text: "x".repeat(kB * 1024 - 100) }))).toMatch(
      /300 characters/,
    );
    room.send("chat", { text: "x".repeat(kB * 1024) });
    expect(await room.left).toBe(1009);
  });

  limit("Messages on a socket", async (most) => {
    /** The frames go in one write, so that they arrive in the same second however busy the machine is. */
    async function flood(count, send) {
      const socket = await upgrade(await reservation(await guest()), from());
      socket._socket.cork();
      times(count, () => send(socket));
      socket._socket.uncork();
      return socket;
    }
    const pong = (socket) => socket.pong();
    const input = (socket) => socket.send(Uint8Array.of(Protocol.ROOM_INPUT_RELIABLE));
    const calm = await flood(most - 1, input);
    calm.ping();
    await once(calm, "pong");
    expect(calm.readyState).toBe(WebSocket.OPEN);
    for (const send of [input, pong]) {
      const [code, reason] = await (await flood(most + 1, send)).closing;
      expect([code, String(reason)]).toEqual([4002, "Too many messages."]);
    }

    await (
      await flood(most + 1, (socket) => socket.ping())
    ).closing;

    // One that never answers the close does not get to go on.
    const deaf = await flood(2 * most + 1, input);
    deaf.close = () => undefined;
    await deaf.closing;
  });

  limit("What a client has not read", async (MB) => {
    const { id, room, inside } = await ownRoom();
    const rogue = await guest("Rogue");
    const reserved = await reservation(rogue, `/api/rooms/${id}/join`);
    const socket = await upgrade(reserved, from());
    socket.pause();
    await until(() => room.state.people.has(rogue.id));
    const client = inside.clients.getById(reserved.sessionId);
    const chunk = new Uint8Array(100_000);
    let mostHeld = 0;
    await until(() => {
      client.raw(chunk);
      mostHeld = Math.max(mostHeld, client.ref.bufferedAmount);
      // It answers pings blindly, so Colyseus thinks that it is well.
      socket.pong();
      return !room.state.people.has(rogue.id);
    });
    expect(mostHeld).toBeGreaterThan(MB * 2 ** 20);
    expect(mostHeld).toBeLessThan(MB * 2 ** 20 + 2 * chunk.length);
  });
});

/** Sends twice a burst at once. The burst passes, and then no more than the time that it took allows. */
async function expectBurst(burst, perSecond, reason, ask) {
  const startedAtMs = performance.now();
  const reasons = await Promise.all(times(2 * burst, (index) => refusalOf(ask(index))));
  const refilled = (perSecond * (performance.now() - startedAtMs)) / 1000;
  const passed = reasons.filter((each) => !reason.test(each));
  expect(passed).toEqual(Array(passed.length).fill("(it was not refused)"));
  expect(passed.length).toBeGreaterThanOrEqual(burst);
  expect(passed.length).toBeLessThanOrEqual(burst + refilled);
}

describe("rooms", () => {
  limit("Requests in a room", async (burst, perSecond) => {
    const { id, room } = await ownRoom();
    await expectBurst(burst, perSecond, /Slow down/, () => room.request("log"));
    await (await (await guest()).join(id)).request("log");
  });

  limit("Open rooms", async (most) => {
    const [ada, { local }] = [await guest(), matchMaker.stats];
    const phantoms = most - 1 - local.roomCount;
    local.roomCount += phantoms;
    onTestFinished(() => void (local.roomCount -= phantoms));
    await ada.create(TABLE);
    expect(await ada.call("POST", "/api/rooms", TABLE)).toMatchObject(
      refusal(409, /all the rooms it can hold/),
    );
  });

  limit("Open rooms of a host", async (most) => {
    const ada = await guest();
    const answers = await Promise.all(times(most + 4, () => createElsewhere(ada, { game: "arena" })));
    expect(answers.filter(({ status }) => status !== 200)).toMatchObject(
      Array(4).fill(refusal(429, `${most} rooms open`)),
    );
  });

  limit("Open rooms made from an address", async (most) => {
    const ada = await guest();
    const bo = await guest("Bo", ada.address);
    const [id] = await Promise.all(times(most, () => ada.create(TABLE)));
    expect(await bo.call("POST", "/api/rooms", TABLE)).toMatchObject(
      refusal(429, `network has ${most} rooms`),
    );
    await ada.call("DELETE", `/api/rooms/${id}`);
    await bo.create(TABLE);
  });

  limit("Changes of a room's password", async (burst, one, seconds) => {
    const { room } = await ownRoom();
    await expectBurst(burst, one / seconds, /too often/, () =>
      room.request("configure", { password: "sesame" }),
    );
    await room.request("configure", { password: "" });
  });

  limit("People whom a room has let in, or removed", async (most) => {
    const { host, id, room, inside } = await ownRoom();
    const [friend, pest] = await crowd(2);
    await pest.join(id);
    await room.request("configure", { locked: true });
    Object.assign(inside.door, { admitted: times(most, String), removed: times(most, String) });
    await host.call("POST", `/api/rooms/${id}/invitations`, { userId: friend.id });
    await room.request("remove", { userId: pest.id });
    const kept = times(most, String).slice(1);
    expect(inside.door).toMatchObject({ admitted: [...kept, friend.id], removed: [...kept, pest.id] });
  });

  limit("Sleeping tables in a list", async (own, others) => {
    const [ada, bo] = await crowd(2);
    const id = await ada.create(TABLE);
    const copies = { listing: "json_set(listing, '$.room.id', id || '-' || n)", updatedAt: "'2999-01-01'" };
    copyRow("gameTable", id, own + 1, copies);
    onTestFinished(() => void sql(data, "delete from gameTable where updatedAt = '2999-01-01'"));
    sql(data, "insert into tableMember select id, ? from gameTable where updatedAt = '2999-01-01'", ada.id);
    const listed = async (user) =>
      (await user.call("GET", "/api/rooms")).body.filter((room) => room.id.startsWith(`${id}-`));
    expect([(await listed(ada)).length, (await listed(bo)).length]).toEqual([own, others]);
  });

  /** Has a room do what it does each second, as if at that time. */
  async function tidyAt(inside, nowMs) {
    const clock = vi.spyOn(Date, "now").mockReturnValue(nowMs);
    inside.tidy();
    clock.mockRestore();
    await inside.queue.run(() => undefined);
  }

  limit("A dropped user's host role, and their arena seat outside a match", async (seconds) => {
    const { id, guests, rooms } = await crewedArena(guest, [0, 1]);
    const inside = matchMaker.getLocalRoomById(id);
    const standing = () => [inside.state.hostId, inside.state.seats.get("0").userId];
    const beforeMs = Date.now();
    void rooms[0].leave(false);
    await until(() => rooms[1].state.seats.get("0").away);
    await tidyAt(inside, beforeMs + seconds * 1000 - 1);
    expect(standing()).toEqual([guests[0].id, guests[0].id]);
    await tidyAt(inside, Date.now() + seconds * 1000);
    expect(standing()).toEqual([guests[1].id, ""]);
  });

  limit("An arena that nobody has open", async (minutes) => {
    const beforeMs = Date.now();
    const id = await (await guest()).create();
    const inside = matchMaker.getLocalRoomById(id);
    await tidyAt(inside, beforeMs + minutes * 60_000 - 1);
    expect(inside.closed).toBe(false);
    await tidyAt(inside, Date.now() + minutes * 60_000 + 1);
    await until(() => !matchMaker.getLocalRoomById(id));
  });
});

describe("chat and the lobby", () => {
  const say = (room) => room.request("chat", { text: "Hi" });
  async function gather(count, name) {
    const rooms = await Promise.all((await crowd(count, name)).map((user) => user.joinLobby()));
    onTestFinished(() => Promise.all(rooms.map((room) => room.leave())));
    return rooms;
  }

  limit("Chat of a user, in a room or the lobby", async (burst, perSecond) => {
    for (const [loud, calm] of [(await crewedArena(guest, [0, 1])).rooms, await gather(2)]) {
      await expectBurst(burst, perSecond, /too quickly/, () => say(loud));
      await say(calm);
    }
  });

  limit("Chat of everyone there", async (burst, perSecond, kept) => {
    const { id, host } = await ownRoom();
    const rooms = await Promise.all((await crowd(burst / 4)).map((user) => user.join(id)));
    await expectBurst(burst, perSecond, /Too many people are talking/, (index) =>
      say(rooms[index % rooms.length]),
    );
    const late = await host.join(id);
    await expect.poll(() => late.heard.chatHistory.flat()).toHaveLength(kept);
  });

  limit("People shown as online", async (most) => {
    const [room] = await gather(most + 1, "Crowd");
    await until(() => room.heard.online.at(-1).count > most);
    expect(room.heard.online.at(-1).people).toHaveLength(most);
    const ada = await guest();
    const search = async () => (await ada.call("GET", "/api/online?name=Crowd")).body;
    await expect.poll(search, { interval: 300 }).toMatchObject({ count: most + 1, people: { length: most } });
  });

  limit("Invitations that wait", async (fromOne, shown, days) => {
    const [ada, eager, ...others] = await crowd(2 + shown);
    async function invite(host) {
      const { id } = (await createElsewhere(host, { game: "arena" })).body;
      await host.call("POST", `/api/rooms/${id}/invitations`, { userId: ada.id });
    }
    const waiting = async () => (await ada.call("GET", "/api/invitations")).body;
    for (let sent = 0; sent <= fromOne; sent++) await invite(eager);
    expect(await waiting()).toHaveLength(fromOne);
    await Promise.all(others.map(invite));
    for (const [age, count] of [
      [days - 0.01, shown],
      [days, 0],
    ]) {
      sql(data, "update invitation set sentAt = ?", new Date(Date.now() - age * 86_400_000).toISOString());
      expect(await waiting()).toHaveLength(count);
    }
  });
});

describe("voice", () => {
  const candidate = { candidate: "c", sdpMid: "0", sdpMLineIndex: 0 };
  const CANDIDATES = { kind: "candidates", attempt: 1, candidates: [candidate] };
  const voice = (room, type, rest) => room.request("voice", { type, ...rest });
  const idOf = (room) =>
    room.heard.voiceMembers.at(-1).find(({ connection }) => connection === room.sessionId).id;
  const signal = (room, to, signal = CANDIDATES) => voice(room, "signal", { to: idOf(to), signal });
  async function joinAll(rooms) {
    for (const room of rooms) await voice(room, "join");
    return rooms;
  }

  limit("A voice channel", async (most) => {
    const { id, rooms } = await seatedTable(guest, [0]);
    const [player] = rooms;
    const [late, ...watchers] = await Promise.all((await crowd(most + 1)).map((user) => user.join(id)));
    await joinAll([...watchers, player]);
    expect(await refusalOf(voice(late, "join"))).toMatch(`is full: it holds ${most} people`);
    await player.request("stand", { seat: 0 });
    expect(player.heard.voiceEnded).toEqual([{ reason: expect.stringContaining("is full") }]);
    await voice(watchers[0], "leave");
    await voice(late, "join");
    expect(late.heard.voiceMembers.at(-1)).toHaveLength(most);
  });

  limit("A signal", async (sdp, candidates, length) => {
    const [early, late] = await joinAll((await seatedTable(guest, [0, 1])).rooms);
    for (const [most, make] of [
      [sdp, (size) => ({ kind: "offer", attempt: 1, sdp: "v=0".padEnd(size) })],
      [candidates, (size) => ({ ...CANDIDATES, candidates: Array(size).fill(candidate) })],
      [length, (size) => ({ ...CANDIDATES, candidates: [{ candidate: "c".repeat(size) }] })],
    ]) {
      await signal(late, early, make(most));
      expect(await refusalOf(signal(late, early, make(most + 1)))).toMatch(String(most));
    }
  });

  limit("Signals from one member to another", async (burst, perSecond) => {
    const rooms = await joinAll((await startedTable(guest, [0, 1, 2])).rooms);
    const loud = rooms.find((room) => chooseMove(room));
    const [victim, other] = rooms.filter((room) => room !== loud);
    await expectBurst(burst, perSecond, /Too many signals/, () => signal(loud, victim));
    // Even more than a player's allowance of requests costs neither a move nor the signals to someone else.
    const flood = times(80, () => refusalOf(signal(loud, victim)));
    await Promise.all([...flood, loud.request("move", chooseMove(loud)), signal(loud, other)]);
  });

  limit("A user's entries to a channel, seat changes included", async (burst, one, seconds) => {
    const [joiner, restless] = (await crewedArena(guest, [1, 0])).rooms;
    await expectBurst(burst, one / seconds, /too often/, () => voice(joiner, "join"));
    await voice(restless, "join");
    for (let turn = 0; turn < 2 * burst; turn++)
      await restless.request(turn % 2 ? "sit" : "stand", { seat: 0 });
    expect(restless.heard.voiceEnded).toEqual([{ reason: expect.stringContaining("too often") }]);
  });

  limit("A user's other voice requests, except `leave`", async (burst, perSecond) => {
    const [first, loud] = (await crewedArena(guest, [0, 1])).rooms;
    await voice(first, "join");
    await expectBurst(burst, perSecond, /Too many voice requests/, () => voice(loud, "who"));
    await Promise.all([voice(loud, "leave"), voice(first, "who")]);
  });
});

describe("workers", () => {
  const LONG = { files: draftWith(ENDLESS_HOOK).files, games: 200, bots: Array(3).fill("random") };
  const LOOK_UP = {
    ...{ game: "words", setup: words.setup.parse({}), design: JSON.stringify(standardDesign()) },
    ...{ question: { type: "lookUp", word: "CAT" }, view: { shared: {} } },
    words: { hash: "default", graph: defaultGraph() },
  };

  /** Of one too many at once, only the last is refused, before any is answered. The rest are then called off. */
  async function expectQueue(most, reason, pool, ask) {
    const refused = [];
    const tasks = times(most + 1, (index) =>
      ask(pool, index).catch(({ message }) => refused.push([index, message])),
    );
    await Promise.race(tasks);
    expect(refused).toEqual([[most, expect.stringMatching(reason)]]);
    await pool.close();
  }

  limit("Trials under way", (most) => {
    const compiler = { compile: () => new Promise(() => undefined) };
    return expectQueue(
      most,
      /all the tests it can/,
      openTrials(workers, { compiler }, console, 1),
      (trials) => trials.run(LONG, new AbortController().signal),
    );
  });

  limit("Designs waiting to be compiled", (most) =>
    expectQueue(most, /too busy to read/, openCompiler(workers), ({ compile }) => compile(LONG.files)),
  );

  limit("Puzzles waiting to be made, and attempts to be judged", async (makings, attempts) => {
    await expectQueue(makings, /too busy to make/, openSetter(workers), ({ make }) => make({}));
    await expectQueue(attempts, /too busy to judge/, openSetter(workers), ({ judge }) => judge({}));
  });

  limit("Bots waiting to think", (most) =>
    expectQueue(most, /Too many bots/, openBots(workers), ({ think }) => think({})),
  );

  limit("Hints, look-ups, reviews and slow deals waiting", async (most, each) => {
    await expectQueue(most, /too busy/, openEnquiries(workers), ({ enquire }, index) =>
      enquire(String(index), LOOK_UP),
    );

    const { enquire, close } = openEnquiries(workers);
    onTestFinished(close);
    const order = [];
    const ask = (id) =>
      enquire(id, LOOK_UP).then(
        () => id,
        ({ message }) => message,
      );
    await Promise.all([...Array(each + 1).fill("a"), "b"].map(async (id) => order.push(await ask(id))));
    expect(order).toEqual([
      "Wait for the answers to your other questions.",
      "a",
      "b",
      ...Array(each - 1).fill("a"),
    ]);
    expect(await enquire("a", LOOK_UP)).toEqual({ word: "CAT", known: true });
  });

  limit("Any task but a trial, with its wait", async (seconds) => {
    const [ada, bots] = [await guest(), openBots(workers)];
    onTestFinished(bots.close);
    const timeout = vi.spyOn(AbortSignal, "timeout").mockImplementation(() => AbortSignal.abort());
    expect(await ada.call("POST", "/api/designs", draftWith(""))).toMatchObject(refusal(429, /too busy/));
    await expect(bots.think({})).rejects.toThrow(/aborted/);
    expect(timeout.mock.calls).toEqual(Array(2).fill([seconds * 1000]));
  });

  limit("A trial", async (games, bots, seconds) => {
    const ada = await guest();
    const ask = (changes) => ada.call("POST", "/api/trials", { ...LONG, ...changes });
    expect(await ask({ games: games + 1 })).toMatchObject(refusal(400, `${games} games`));
    expect(await ask({ bots: Array(bots + 1).fill("random") })).toMatchObject(refusal(400, /too many bots/));
    const timers = vi.spyOn(globalThis, "setTimeout");
    const headers = { "content-type": "application/json", authorization: `Bearer ${ada.token}` };
    const answer = await fetch(`${url}/api/trials`, { method: "POST", headers, body: JSON.stringify(LONG) });
    for (const [runOut, ms] of timers.mock.calls) if (ms === seconds * 1000 && /abort/.test(runOut)) runOut();
    const result = JSON.parse((await answer.text()).trimEnd().split("\n").at(-1));
    expect(result).toMatchObject({
      stopped: `A test may take ${seconds} seconds at most.`,
      turns: { length: result.played },
    });
  });
});

test("every row of the table is tested", () => {
  expect([...tested].sort()).toEqual([...ROWS.keys()].sort());
});

describe("whose address it is", () => {
  /** Whether requests that are forwarded for these addresses share one count. */
  async function countAsOne(addressOf) {
    forgetRates();
    const [most] = ROWS.get("New guests");
    const calls = times(most + 1, (index) =>
      call(url, "POST", "/api/guests", { headers: from(addressOf(index)) }),
    );
    return (await statusesOf(calls)).includes(429);
  }

  test.each([
    ["different addresses", false, (index) => `192.0.2.${index}`],
    ["different IPv6 networks", false, (index) => `2001:db8:0:${index}::1`],
    ["the addresses of an IPv6 /64", true, (index) => `2001:db8:0:1:${index}::${index}`],
    ["an IPv4 address and its IPv6 form", true, (index) => (index % 2 ? "192.0.2.1" : "::ffff:192.0.2.1")],
    ["whatever a client writes before the proxy's entry", true, (index) => `192.0.2.${index}, 203.0.113.1`],
    ["things that are no address", true, (index) => `nonsense ${index}`],
  ])("%s count as one: %s", async (_, expected, addressOf) => {
    expect(await countAsOne(addressOf)).toBe(expected);
  });

  test.each([[undefined], [["192.0.2.1"]]])(
    "with the proxies %j, a header from elsewhere is ignored",
    async (trustProxy) => {
      const site = new Site({ trustProxy });
      const server = createServer((request, response) =>
        response.end(JSON.stringify(site.addressOf(request))),
      );
      await once(server.listen(0, "127.0.0.1"), "listening");
      onTestFinished(() => server.close().closeAllConnections());
      const answer = await call(`http://127.0.0.1:${server.address().port}`, "GET", "/", { headers: from() });
      expect(answer.body).toBe("127.0.0.1");
    },
  );
});

describe("other sites", () => {
  test.each(["https://elsewhere.example", "null", "http://127.0.0.1:1", `${url}.elsewhere.example`])(
    "a page at %s cannot use a player's cookie",
    async (origin) => {
      const signedIn = await call(url, "POST", "/api/guests", { body: { name: "Ada" }, headers: from() });
      const [cookie, ...terms] = signedIn.headers.getSetCookie()[0].split("; ");
      expect(terms).toEqual(expect.arrayContaining(["HttpOnly", "SameSite=Lax"]));
      for (const route of [
        "GET /api/session",
        "POST /api/lobby/join",
        "OPTIONS /api/rooms",
        "DELETE /api/session",
      ]) {
        const answer = await call(url, ...route.split(" "), { headers: { cookie, origin } });
        expect(answer).toMatchObject(refusal(403, /another site/));
        expect([...answer.headers.keys()].filter((name) => name.startsWith("access-control"))).toEqual([]);
      }

      const own = { cookie, origin: url, ...from() };
      const reserved = (await call(url, "POST", "/api/lobby/join", { headers: own })).body;
      expect(await upgrade(reserved, { ...own, origin })).toMatchObject(refusal(403, /another site/));
      // Even from the server's own page, the cookie alone opens nothing.
      await (
        await upgrade({ ...reserved, sessionId: "made-up" }, own)
      ).closing;
      const greeting = await (await upgrade(reserved, own)).greeting;
      expect(greeting[0]).toBe(Protocol.JOIN_ROOM);
    },
  );

  test.each(["/", "/admin", "/api/notice", "/nowhere", "/embed/puzzles/today"])(
    "%s has a strict content policy",
    async (path) => {
      const { headers } = await fetch(url + path);
      const directives = headers
        .get("content-security-policy")
        .split(";")
        .map((each) => each.split(/ (.*)/));
      const { "frame-ancestors": framers, "img-src": images, ...rest } = Object.fromEntries(directives);
      expect(rest).toMatchObject({ "default-src": "'self'", "script-src": "'self'", "object-src": "'none'" });
      expect(new Set(Object.values(rest))).toEqual(new Set(["'self'", "'none'"]));
      expect([framers, images]).toEqual([path.startsWith("/embed") ? "*" : "'none'", "'self' data:"]);
      expect([headers.get("x-content-type-options"), headers.get("referrer-policy")]).toEqual([
        "nosniff",
        "same-origin",
      ]);
    },
  );
});
