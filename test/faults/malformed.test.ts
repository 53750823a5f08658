import { request as httpRequest } from "node:http";
import { connect } from "node:net";
import { text as textOf } from "node:stream/consumers";
import { inspect } from "node:util";
import { matchMaker, Protocol } from "@colyseus/core";
import { BOARD_GAMES } from "@wardroom/games";
import { GAMES } from "@wardroom/rooms";
import fc from "fast-check";
import { afterAll, afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { Allowance } from "../../packages/rooms/src/allowance.ts";
import { refusalOf, until } from "../support/arena.ts";
import { draftWith, saveDesign } from "../support/designs.ts";
import { draw, INHERITED, mutantOf, oddText, oddValue, scaled, shapedLike } from "../support/malformed.ts";
import { memberMaker } from "../support/members.ts";
import { testServer } from "../support/server.ts";
import { forgetRates, requestsOf, routesAt } from "../support/surface.ts";
import { chooseMove, playMoves, startedTable } from "../support/table.ts";

const { url, guest, data, errors } = await testServer();
const member = memberMaker(url, data);
const shown = (value) =>
  inspect(value, { depth: 4, maxStringLength: 60, maxArrayLength: 12, breakLength: Infinity });

// A rate limit would turn most of this away unread.
const { spend } = Allowance.prototype;
Allowance.prototype.spend = () => true;
// The next file in this worker shares the class. A spy would keep every call.
afterAll(() => void (Allowance.prototype.spend = spend));

const newBystanders = async () => (await startedTable(guest, [0, 1], { hidden: true })).rooms;
let bystanders = await newBystanders();

afterEach(async () => {
  expect(errors.splice(0)).toEqual([]);
  expect({}.polluted).toBeUndefined();
  const { moves } = bystanders[0].state;
  await playMoves(bystanders, 1);
  expect(bystanders[0].state.moves).toBe(moves + 1);
  if (bystanders[0].state.phase === "over") bystanders = await newBystanders();
});

describe("HTTP", async () => {
  const routes = await routesAt(url);
  const draft = draftWith("points-to-win: 3");
  const credentials = { name: "Someone", password: "short" };
  /** What the mutants start from. Passwords are too short to be worth a hash, until they are mutated. */
  const BODIES = {
    "POST /api/guests": { name: "Ada" },
    "POST /api/members": credentials,
    "POST /api/session": credentials,
    "POST /api/password": { oldPassword: "a guess", newPassword: "short" },
    "POST /api/rooms": {
      game: "pioneers",
      name: "A",
      seats: 3,
      hidden: true,
      options: { turnSeconds: 9, design: "" },
    },
    "POST /api/rooms/:id/join": { password: "sesame" },
    "POST /api/rooms/:id/next": { game: "sequence" },
    "POST /api/rooms/:id/invitations": { name: "Ada", userId: "someone" },
    "POST /api/lobby/join": {},
    "PUT /api/lobby/seek": { game: "sequence" },
    "PUT /api/notice": { text: "Hello" },
    "POST /api/designs": draft,
    "PUT /api/designs/:id": { ...draft, revision: 1 },
    "PUT /api/designs/:id/published": { published: true },
    "POST /api/trials": { files: draft.files, games: 1, bots: ["random", "random", "random"] },
    "POST /api/puzzles": { design: "pocket", room: undefined },
    "POST /api/puzzles/:id/attempts": { tiles: [{ square: 112, letter: "A" }] },
    "POST /api/admin/users": { ...credentials, role: "player" },
    "PUT /api/admin/users/:id/banned": { banned: false },
    "PUT /api/admin/rooms/:id/closed": { closed: false },
    "DELETE /api/account": { password: 7 },
  };

  const escaped = (text) => encodeURIComponent(text.toWellFormed());
  const oddSegment = fc.oneof(
    oddText.map(escaped),
    fc.constantFrom("%", "%ff", "%ed%a0%80", "%c0%80", "..", "%2f"),
  );
  const query = fc
    .array(
      fc.tuple(fc.constantFrom("page", "search", "only", "game", "name", "page[a]", "__proto__"), oddSegment),
      { maxLength: 2 },
    )
    .map((pairs) => pairs.map((pair) => pair.join("=")).join("&"));
  const oddHeader = fc.oneof(
    fc.tuple(
      fc.constantFrom(
        ...[
          "authorization",
          "cookie",
          "origin",
          "host",
          "content-type",
          "content-encoding",
          "accept-encoding",
        ],
        ...[
          "range",
          "if-match",
          "expect",
          "wardroom-page",
          "x-forwarded-for",
          "x-forwarded-proto",
          "user-agent",
        ],
      ),
      fc.oneof(fc.string({ minLength: 1 }), fc.constantFrom("null", "__proto__", "\xff", ",", "[::")),
    ),
    fc.constantFrom(
      ...["Bearer", "Bearer %", "Bearer a.b", "Bearer %00.%00"].map((value) => ["authorization", value]),
      ...["%", "%00", "a.b", '"'].map((value) => ["cookie", `wardroom.session_token=${value}`]),
      ...["gzip", "br", "deflate"].map((value) => ["content-encoding", value]),
      ...["utf-16", "utf-7", "latin1"].map((value) => ["content-type", `application/json; charset=${value}`]),
      ["range", "bytes=99999999-"],
    ),
  );
  const brokenBody = fc.oneof(
    fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    fc.constantFrom(
      "",
      "{",
      '{"seats":1e999}',
      "\ufeff{}",
      `{"options":${"[".repeat(7000)}${"]".repeat(7000)}}`,
    ),
  );

  /** Not `fetch`, which tidies paths and will not send some headers. */
  function send(method, path, headers, body = "") {
    return new Promise((resolve, reject) => {
      const options = { method, path, headers: { ...headers, "content-length": Buffer.byteLength(body) } };
      httpRequest(url, options, (answer) =>
        resolve(textOf(answer).then((text) => ({ status: answer.statusCode, text }))),
      )
        .on("error", reject)
        .end(Buffer.from(body));
    });
  }

  function isSound({ status, text }) {
    if (status < 400) return true;
    const { error, message, ...rest } = text.startsWith("{") ? JSON.parse(text) : {};
    return (
      status < 500 && /^[a-z_]+$/.test(error ?? "") && message?.length > 0 && Object.keys(rest).length === 0
    );
  }

  /** Something that the route can find, so that its body is read. */
  async function realParameter(route, user) {
    if (route.includes("/designs/")) return (await saveDesign(user, draft)).id;
    if (/\/(rooms|invitations)\//.test(route)) return user.create({ game: "sequence" });
    if (route.includes("/puzzles/")) return "today";
    if (route.includes("/leaderboards/")) return "sequence";
    return route.includes("/icon-") ? "192" : (await guest("Target")).id;
  }

  test("every route that takes a body has one to start from", () => {
    expect(routes.filter((route) => /^(POST|PUT|PATCH)/.test(route) && !BODIES[route])).toEqual([]);
    expect(Object.keys(BODIES).filter((route) => !routes.includes(route))).toEqual([]);
  });

  test.each(["guest", "player", "admin"])("no route fails for the role %s", async (role) => {
    const faults = [];
    const statuses = new Set();
    let user;
    for (const [index, route] of routes.entries()) {
      const [method, pattern] = route.split(" ");
      forgetRates();
      user ??= await (role === "guest" ? guest("Fuzzer") : member(`${role} ${index}`, role));
      const real = pattern.includes(":") ? await realParameter(route, user) : "";
      const json = mutantOf(BODIES[route]).map((value) => JSON.stringify(value));
      const usual = { parameter: fc.constant(real), query, header: fc.constant([]), body: json };
      const sound = fc.constant(JSON.stringify(BODIES[route] ?? {}));
      const requests = [
        ...draw(fc.record(usual), scaled(BODIES[route] ? 6 : 1)),
        ...draw(fc.record({ ...usual, body: brokenBody }), scaled(1)),
        ...draw(fc.record({ ...usual, header: oddHeader.map((header) => [header]) }), scaled(1)),
        ...draw(fc.record({ ...usual, parameter: oddSegment, body: sound }), real ? scaled(2) : 0),
      ];
      for (const { parameter, query, header, body } of requests) {
        forgetRates();
        const path = `${pattern.replace(/:\w+/, () => parameter)}?${query}`;
        const headers = { "content-type": "application/json", authorization: `Bearer ${user.token}` };
        const answer = await send(method, path, { ...headers, ...Object.fromEntries(header) }, body);
        statuses.add(answer.status);
        if (!isSound(answer)) faults.push(shown({ method, path, header, body, ...answer }));
      }
      // It may have signed them out, or deleted them.
      if (method === "DELETE") user = undefined;
    }
    expect(faults).toEqual([]);
    expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 404]));
  });

  test.each(["\0\x01\r\n\r\n", "GET / HTTP/1.1\r\nHost: a\r\nContent-Length: -1\r\n\r\n"])(
    "%j is no request, and is told so",
    async (bytes) => {
      const answer = await textOf(connect(Number(new URL(url).port), "127.0.0.1").end(bytes));
      expect(answer).toMatch(
        /^HTTP\/1.1 400 .*\{"error":"invalid","message":"That is not an HTTP request."\}$/s,
      );
    },
  );

  test("a NUL is refused before any database is asked for it", async () => {
    const { id, guests, rooms } = await startedTable(guest, [0, 1]);
    const answers = [
      await guests[0].call("GET", "/api/players/a%00"),
      await guests[0].call("POST", `/api/rooms/${id}/invitations`, { userId: "a\0" }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([400, 400]);
    const action = { type: "swap", card: "5H" };
    expect(await refusalOf(rooms[0].request("move", { ask: "\0", action }))).toMatch(/Name the ask/);
  });
});

describe("rooms", () => {
  /** What MessagePack can say and JSON cannot. */
  const packable = fc.oneof(
    { weight: 4, arbitrary: oddValue },
    fc.constantFrom(
      undefined,
      NaN,
      Infinity,
      2n ** 63n,
      new Date(0),
      new Date(NaN),
      Buffer.of(1),
      new Map([[1, 2]]),
    ),
  );
  const signal = {
    kind: "candidates",
    attempt: 1,
    candidates: [{ candidate: "c", sdpMid: "0", sdpMLineIndex: 0 }],
  };
  const seat = { seat: 1 };
  /** What the mutants start from. Those that a game shapes are made in `payloadsFor`. */
  const PAYLOADS = {
    ...{ start: {}, rematch: {}, design: {}, marked: {}, stand: seat, resign: seat, cover: seat, swap: seat },
    ...{ remove: { userId: "someone" }, makeHost: { userId: "someone" }, move: { ask: "a", action: {} } },
    ...{
      chat: { text: "Hi", to: "crew" },
      sit: { seat: 1, name: "Bo", from: 0 },
      addBot: { seat: 1, level: "random" },
    },
    ...{ setUp: { seats: 4, options: {} }, swapSeats: { from: 0, to: 1 }, pause: { paused: false } },
    ...{
      rollBack: { to: 0 },
      consent: { agree: true },
      putAway: { name: 7 },
      log: { upTo: 1 },
      history: { move: 0 },
    },
    ...{ enquire: { seat: 0, question: {} }, mark: { ship: 1 }, pickShip: { ship: 0, model: "corvette" } },
    configure: { name: "A", hidden: true, locked: false, password: "" },
    pickWeapons: { ship: 0, mount: "upper", weapons: ["laser"] },
    voice: { type: "signal", to: 1, signal },
  };
  const like = (shape) => shapedLike(z.toJSONSchema(shape, { io: "input", unrepresentable: "any" }));
  const kindOf = (room) => BOARD_GAMES.find(({ name }) => name === room.name);

  function payloadsFor(name, room) {
    const kind = kindOf(room);
    const shaped = [];
    if (name === "setUp") {
      const options = { design: "", ...JSON.parse(room.state.options) };
      shaped.push(...Array(3).fill(mutantOf(options, packable).map((mutant) => ({ options: mutant }))));
    }
    if (name === "enquire" && kind.question)
      shaped.push(like(kind.question).map((question) => ({ seat: 0, question })));
    if (name === "voice") shaped.push(mutantOf({ type: "join", scope: "crew", muted: true }, packable));
    return fc.oneof(mutantOf(PAYLOADS[name], packable), ...shaped);
  }

  /** Its one user is the host, and holds every seat of a table, so that nothing is refused for who they are. */
  async function open(game) {
    forgetRates();
    const user = await guest("Fuzzer");
    const id = game === "lobby" ? game : await user.create({ game });
    async function enter() {
      forgetRates();
      return game === "lobby" ? user.joinLobby() : user.join(id);
    }
    const table = { room: await enter(), sent: 0, faults: [] };
    const seats = game === "lobby" ? 0 : kindOf(table.room) ? table.room.state.seats.size : 1;
    for (let seat = 0; seat < seats; seat++) await table.room.request("sit", { seat });

    /** A socket that sends hundreds of frames at once is closed, so it is changed now and then. */
    async function keepOpen() {
      if (table.room.connection.isOpen && ++table.sent % 90 !== 0) return;
      const old = table.room;
      table.room = await enter();
      if (old.connection.isOpen) await old.leave();
    }
    return Object.assign(table, {
      keepOpen,
      async ask(name, payload) {
        await keepOpen();
        await table.room.request(name, payload).catch((error) => {
          if (typeof error.reason !== "string" || /could not do that/.test(error.reason))
            table.faults.push(shown({ name, payload, answer: error.reason ?? error.message }));
        });
      },
      async close() {
        await (game === "lobby" ? table.room.leave() : matchMaker.getLocalRoomById(id)?.close());
        return table.faults;
      },
    });
  }

  const ROOMS = ["lobby", ...GAMES.map(({ name }) => name)];

  test.each(ROOMS)("no request fails in %s, before or after the start", async (game) => {
    const first = await open(game);
    const names = requestsOf(first.room.roomId);
    const faults = await first.close();
    expect(names).toContain("chat");
    expect(names.filter((name) => !PAYLOADS[name])).toEqual([]);
    for (const name of names) {
      const table = await open(game);
      for (const phase of ["waiting", "playing"]) {
        if (phase === "playing" && game !== "lobby") await table.ask("start");
        const count = scaled(name === "setUp" && phase === "waiting" ? 40 : 5);
        for (const payload of draw(payloadsFor(name, table.room), count)) await table.ask(name, payload);
      }
      faults.push(...(await table.close()));
    }
    expect(faults).toEqual([]);
  });

  test.each(BOARD_GAMES.map(({ name }) => name))(
    "no move fails at any point of a game of %s",
    async (game) => {
      const table = await open(game);
      await table.ask("start");
      const actions = like(kindOf(table.room).action);
      for (let turn = 0; turn < scaled(25) && table.room.state.phase === "playing"; turn++) {
        const move = chooseMove(table.room);
        if (!move) break;
        for (const action of draw(fc.oneof(actions, mutantOf(move.action, packable)), 8))
          await table.ask("move", { ask: move.ask, action });
        await table.ask("move", move);
      }
      expect(table.room.state.moves).toBeGreaterThan(3);
      expect(await table.close()).toEqual([]);
    },
  );

  const packedText = (text) => [0xa0 | text.length, ...Buffer.from(text)];
  /** MessagePack that no encoder would write. */
  const packed = fc.oneof(
    fc.uint8Array().map((bytes) => [...bytes]),
    fc.constantFrom(
      // Arrays within arrays, and then ones that claim 30 million items each.
      Array(15_000).fill(0x91),
      Array(3000).fill([0xdd, 0x01, 0xd0, 0, 0]).flat(),
      // A map, a string and bytes that claim 4 GB.
      ...[0xdf, 0xdb, 0xc6].map((code) => [code, 255, 255, 255, 255]),
      // msgpackr's extensions: a map that holds itself, a record, and a regular expression.
      [0xd6, 0x69, 0, 0, 0, 1, 0x81, ...packedText("options"), 0xd6, 0x70, 0, 0, 0, 1],
      [0xd4, 0x72, 0x40, 0x91, ...packedText("__proto__"), 0x81, ...packedText("polluted"), 0xc3],
      [0xd4, 0x78, 0, 0x92, ...packedText("(a+)+$"), 0xa0],
    ),
  );

  test.each(ROOMS)("a raw frame to %s closes its own socket at worst", async (game) => {
    const table = await open(game);
    const { ROOM_DATA, ROOM_DATA_BYTES, ROOM_REQUEST } = Protocol;
    const head = fc.constantFrom([ROOM_REQUEST, 127], [ROOM_REQUEST, 127], [ROOM_DATA], [ROOM_DATA_BYTES]);
    const printed = vi.spyOn(console, "error");
    onTestFinished(() => printed.mockRestore());
    const frames = [
      ...[[ROOM_REQUEST, 127], [ROOM_DATA], [ROOM_DATA_BYTES]].map((start) => [start, [0xa2, 0xfd, 0xfd]]),
      ...[...requestsOf(table.room.roomId), ...INHERITED, "*"].flatMap((name) =>
        draw(fc.tuple(head, fc.constant(packedText(name)), packed), scaled(1)),
      ),
      ...draw(fc.tuple(fc.nat(255), packed), scaled(10)),
    ];
    for (const frame of frames) {
      await table.keepOpen();
      const { room } = table;
      room.connection.send(Uint8Array.from(frame.flat()));
      // Its answer, or the close, comes after the frame has been read.
      // It may have to be asked twice, because a random frame can take the request's id.
      await until(() => !room.connection.isOpen || refusalOf(room.request("chat", {})));
    }
    await table.ask("chat", { text: "Still here" });
    expect(table.room.heard.chat.at(-1).text).toBe("Still here");
    expect(printed.mock.calls).toEqual([]);
    expect(await table.close()).toEqual([]);
  });
});
