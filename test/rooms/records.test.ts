import { matchMaker } from "@colyseus/core";
import { lexiconOf, listPlays } from "@wardroom/games/words";
import { CLOSED, DELETED_NAME } from "@wardroom/rooms/protocol";
import { describe, expect, onTestFinished, test } from "vitest";
import { finishErasures } from "../../apps/server/src/accounts/erasure.ts";
import { openStorage } from "../../apps/server/src/storage/storage.ts";
import { call, joinInTurn } from "../support/api.ts";
import { refusalOf, seatsOf, until } from "../support/arena.ts";
import { draftWith, saveDesign } from "../support/designs.ts";
import { gameOf, memberMaker, PASSWORD, putToSleep, register, resign } from "../support/members.ts";
import { testServer } from "../support/server.ts";
import { chooseMove, playMoves, sentencesOf, sql, sqliteTest, viewOf } from "../support/table.ts";
import { defaultGraph } from "../support/words.ts";

const { url, data, guest, errors } = await testServer({ graceMs: 100 });
const member = memberMaker(url, data);
let made = 0;
const members = (count) => Promise.all(Array.from({ length: count }, () => member(`Member ${made++}`)));

const get = async (user, path) => (await user.call("GET", `/api${path}`)).body;
const gamesOf = async (user, viewer = user, query = "") => get(viewer, `/players/${user.id}/games${query}`);
const lastGameOf = async (user, viewer) => (await gamesOf(user, viewer)).items[0];
const ratingsOf = async (user) => (await get(user, `/players/${user.id}`)).ratings;
const signsOf = ({ players }) =>
  players.toSorted((a, b) => a.seat - b.seat).map(({ rating }) => rating && Math.sign(rating.change));
const placesOf = ({ players }) => players.toSorted((a, b) => a.seat - b.seat).map(({ place }) => place);
const logOf = async (room) => sentencesOf(await room.request("log"));
const erase = (user, password = PASSWORD) => user.call("DELETE", "/api/account", { password });

async function anyPlay(user) {
  const { kit, board, rack } = await get(user, "/puzzles/today");
  return listPlays(kit, lexiconOf(defaultGraph()), board, rack)[0].tiles;
}

async function expectUnrated(user, unrated) {
  const game = await lastGameOf(user);
  expect([game.unrated, game.players.filter(({ rating }) => rating)]).toEqual([unrated, []]);
  expect(await ratingsOf(user)).toEqual([]);
}

/** A match whose ships are destroyed from outside, in the order given, once `meddle` is done. */
async function match(seats, { meddle = () => undefined, options, sunk = [1], users } = {}) {
  users ??= await members(seats.length);
  const request = { seats: 3 * (sunk.length + 1), options: { fillWithBots: false, ...options } };
  const id = await users[0].create(request);
  const rooms = await joinInTurn(users, id);
  for (const [index, seat] of seats.entries()) await rooms[index].request("sit", { seat });
  await rooms[0].request("start");
  await meddle({ id, users, rooms });
  const running = matchMaker.getLocalRoomById(id).running.match;
  await until(() => running.fighting);
  for (const ship of sunk) {
    const { tick } = running;
    running.ships[ship].suffer(1e6, { cause: "bound" }, running.timeMs);
    await until(() => running.tick > tick);
  }
  return { id, users, game: await until(() => lastGameOf(users[0])) };
}

describe.concurrent("an arena match", () => {
  test("is rated by crews, placed by how long each ship lasted, and keeps a scoreboard", async ({
    expect,
  }) => {
    const { game } = await match([0, 1, 3, 4, 6, 7], {
      sunk: [2, 1],
      async meddle({ id, users, rooms }) {
        await rooms[5].request("stand", { seat: 7 });
        expect((await users[0].call("DELETE", `/api/rooms/${id}`)).status).toBe(403);
        expect((await users[0].call("POST", `/api/rooms/${id}/next`, { game: "words" })).status).toBe(403);
      },
    });
    expect(game).toMatchObject({ game: "arena", unrated: null, replay: "none" });
    expect(placesOf(game)).toEqual([1, 1, 2, 2, 3, 3]);
    expect(signsOf(game)).toMatchObject({ 0: 1, 1: 1, 4: -1, 5: -1 });
    expect(game.players[1].figures).toEqual({ Station: "Gunner", Accuracy: "–", Kills: 0 });
  });

  test("is unrated once a pilot leaves it to a bot", async ({ expect }) => {
    const { game } = await match([0, 3], { meddle: ({ rooms }) => rooms[1].leave() });
    expect([game.unrated, signsOf(game)]).toEqual(["bots", [null, null]]);
  });

  test("does not count against a pilot whom the host removed", async ({ expect }) => {
    const meddle = ({ rooms, users }) => rooms[0].request("remove", { userId: users[1].id });
    expect(signsOf((await match([0, 3], { meddle })).game).filter(Boolean)).toEqual([]);
  });

  test.for([
    ["bots", async () => ({ options: { fillWithBots: true } })],
    ["options", async () => ({ options: { hull: 500 } })],
    ["options", async () => ({ options: { seed: 1 } })],
    [
      "seats",
      async () => ({ users: await members(3), meddle: ({ rooms }) => rooms[2].request("sit", { seat: 1 }) }),
    ],
    [
      "guests",
      async () => ({
        users: [...(await members(1)), await guest("Late")],
        meddle: ({ users }) => register(users[1]),
      }),
    ],
  ])("is unrated for its %s", async ([why, terms], { expect }) => {
    const { game } = await match([0, 3], await terms());
    expect([game.unrated, signsOf(game).filter(Boolean)]).toEqual([why, []]);
  });

  test("goes on without someone who deletes their account", async ({ expect }) => {
    const { game } = await match([0, 3], {
      async meddle({ users, rooms }) {
        await erase(users[1]);
        await until(() => seatsOf(rooms[0])[3] === "Bot");
      },
    });
    expect(game.players.map(({ name, userId }) => [name, userId])[1]).toEqual(["Bot", null]);
  });
});

describe("a rated game", () => {
  test("moves both ratings once, and shows on the profiles and the leaderboard", async () => {
    const [ada, bo] = await members(2);
    const table = await gameOf([ada, bo], { options: { turnSeconds: 600 } });
    expect(await logOf(table.rooms[0])).toContain("This game is rated.");
    await playMoves(table.rooms, 2);
    await resign(table, 1);
    expect(await refusalOf(resign(table, 1))).toBe("The game is over.");
    await putToSleep(table, ada);
    await bo.join(table.id);

    expect((await gamesOf(bo, ada)).items).toMatchObject([
      {
        ...{ game: "sequence", unrated: null, replay: { roomId: table.id } },
        players: [
          { userId: ada.id, place: 1, won: true, rating: { after: 1138, change: 138 } },
          { userId: bo.id, place: 2, resigned: true, rating: { after: 927, change: -73 } },
        ],
      },
    ]);
    const rating = { game: "sequence", rating: 927, provisional: true, games: 1, wins: 0, rank: 2 };
    expect(await ratingsOf(bo)).toEqual([rating]);
    expect(await get(bo, "/leaderboards/sequence")).toMatchObject({
      items: [{ user: { id: ada.id, name: ada.name }, rank: 1, wins: 1 }, rating],
      more: false,
      own: rating,
    });
    expect((await gamesOf(bo, ada, "?game=words")).items).toEqual([]);
  });

  sqliteTest("stores neither its last move nor its result if a rating cannot be written", async () => {
    const users = await members(2);
    const table = await gameOf(users);
    sql(data, "create trigger broken before update on rating begin select raise(abort, 'disk full'); end");
    const refusal = await refusalOf(resign(table, 0));
    sql(data, "drop trigger broken");
    expect([refusal, errors.splice(0).length]).toEqual(["The server could not do that.", 1]);
    expect([(await gamesOf(users[0])).items, await ratingsOf(users[0])]).toEqual([[], []]);
    await resign(table, 0);
    expect(await ratingsOf(users[0])).toMatchObject([{ games: 1 }]);
  });

  test("rates a side of Sequence together", async () => {
    const users = await members(4);
    await resign(await gameOf(users), 2);
    const game = await lastGameOf(users[0]);
    expect([placesOf(game), signsOf(game)]).toEqual([
      [2, 1, 2, 1],
      [-1, 1, -1, 1],
    ]);
  });

  test("places whoever resigned first last, even if they then stand up", async () => {
    const users = await members(3);
    const table = await gameOf(users, { game: "pioneers", options: { names: "silicon", pointsToWin: 10 } });
    await resign(table, 1);
    await table.rooms[1].request("stand", { seat: 1 });
    await resign(table, 0);
    const game = await lastGameOf(users[1]);
    expect([game.unrated, placesOf(game)]).toEqual([null, [2, 3, 1]]);
    expect(game.players[2]).toMatchObject({
      name: users[1].name,
      rating: { change: expect.toSatisfy((n) => n < 0) },
    });
  });

  sqliteTest("that is drawn leaves equals level", async () => {
    const users = await members(2);
    const { id, rooms } = await gameOf(users, { game: "words" });
    await putToSleep({ id, rooms }, users[0]);
    // Each loses what their rack is worth, so the racks must be worth the same.
    const racks = "'$.progress.state.players[0].rack', 'A', '$.progress.state.players[1].rack', 'E'";
    sql(data, `update gameTable set record = json_set(record, ${racks}) where id = ?`, id);
    const back = [await users[0].join(id), await users[1].join(id)];
    for (let turn = 0; back[0].state.phase === "playing"; turn++) {
      const ask = back[0].state.asks.get(String(turn % 2)).id;
      await back[turn % 2].request("move", { ask, action: { type: "pass" } });
      await until(() => back[0].state.moves > turn);
    }
    const { unrated, players } = await lastGameOf(users[0]);
    expect([unrated, players.map(({ place, won }) => [place, won])]).toEqual([
      null,
      [
        [1, false],
        [1, false],
      ],
    ]);
    expect(players[0].rating).toEqual({ ...players[1].rating, after: expect.any(Number) });
  });

  test("cannot be stood up from, and stays rated when a bot is called but never moves", async () => {
    const [ada, bo] = await members(2);
    const table = await gameOf([ada, bo]);
    expect(await refusalOf(table.rooms[1].request("stand", { seat: 1 }))).toMatch(/Resign before/);
    expect(seatsOf(table.rooms[1])).toEqual([ada.name, bo.name]);
    await table.rooms[1].leave();
    await until(() => table.rooms[0].state.seats.get("1").gone);
    await table.rooms[0].request("cover", { seat: 1 });
    await resign(table, 0);
    expect(signsOf(await lastGameOf(ada))).toEqual([-1, 1]);
  });

  test("stops counting when a bot moves in it", async () => {
    const users = await members(2);
    const { id, rooms } = await gameOf(users);
    await rooms[1].leave();
    await until(() => rooms[0].state.seats.get("1").gone);
    await rooms[0].request("cover", { seat: 1 });
    await rooms[0].request("move", chooseMove(rooms[0]));
    await until(() => rooms[0].state.moves >= 2);
    expect(await logOf(rooms[0])).toContain("This game is no longer rated, because a bot played.");
    await resign({ rooms: [rooms[0], await users[1].join(id)] }, 1);
    const game = await lastGameOf(users[0]);
    expect([game.unrated, signsOf(game)]).toEqual(["bots", [null, null]]);
  });

  test("stops counting when a hint is taken", async () => {
    const users = await members(2);
    const table = await gameOf(users, { game: "words" });
    const ask = table.rooms[0].state.asks.get("0").id;
    await table.rooms[0].request("move", { ask, action: { type: "hint", hint: "word" } });
    await resign(table, 0);
    const game = await lastGameOf(users[0]);
    expect([game.unrated, signsOf(game)]).toEqual(["hints", [null, null]]);
  });

  test("stops counting when the host removes a player", async () => {
    const [ada, bo, cy] = await members(3);
    const table = await gameOf([ada, bo]);
    await table.rooms[0].request("remove", { userId: bo.id });
    await (await cy.join(table.id)).request("sit", { seat: 1 });
    await resign(table, 0);
    const game = await lastGameOf(ada);
    expect([game.unrated, signsOf(game), await ratingsOf(cy)]).toEqual(["seats", [null, null], []]);
  });
});

describe("a game is not rated, and says why,", () => {
  test.each([
    ["options", { options: { rules: "quick" } }, 4],
    ["options", { game: "pioneers", options: { pointsToWin: 5 } }, 3],
    ["options", { game: "words", options: { mode: "speed" } }, 2],
    ["solo", { game: "words" }, 1],
    ["bots", { seats: 2 }, 1],
  ])("for its %s: %j", async (why, request, count) => {
    const users = await members(count);
    const table = await gameOf(users, request);
    for (let seat = 0; table.rooms[0].state.phase === "playing"; seat++) {
      await resign(table, seat);
      await until(() => table.rooms[0].state.moves > seat);
    }
    await expectUnrated(users[0], why);
  });

  test("with a design, even one that changes nothing", async () => {
    const users = await members(3);
    const design = (await saveDesign(users[0], draftWith(""))).id;
    const table = await gameOf(users, { game: "pioneers", options: { design } });
    for (const seat of [0, 1]) await resign(table, seat);
    await expectUnrated(users[2], "design");
  });

  test("with a guest, even one who registers before the end", async () => {
    const users = [...(await members(1)), await guest("Newcomer")];
    const table = await gameOf(users);
    await register({ ...users[1], name: "Old hand" });
    await resign(table, 0);
    await expectUnrated(users[1], "guests");
    expect((await lastGameOf(users[0])).players[0].name).toBe("Old hand");
  });

  test("with two seats on one device, and is listed once", async () => {
    const [ada] = await members(1);
    const room = await ada.join(await ada.create({ game: "sequence" }));
    for (const seat of [0, 1]) await room.request("sit", { seat });
    await room.request("start");
    await room.request("resign", { seat: 0 });
    await expectUnrated(ada, "hotseat");
    expect((await gamesOf(ada)).items).toHaveLength(1);
  });

  test("after a rollback", async () => {
    const users = await members(2);
    const table = await gameOf(users);
    await playMoves(table.rooms, 1);
    await table.rooms[0].request("rollBack", { to: 0 });
    await table.rooms[1].request("consent", { agree: true });
    await resign(table, 0);
    await expectUnrated(users[0], "rollback");
  });
});

describe("a profile", () => {
  test("leads a player and a visitor to the replay, from the deal, with only their own hand", async () => {
    const [ada, bo] = await members(2);
    const table = await gameOf([ada, bo]);
    const dealt = viewOf(table.rooms[0]);
    await playMoves(table.rooms, 3);
    await resign(table, 0);
    await putToSleep(table, ada);
    for (const [viewer, own] of [
      [ada, dealt.own],
      [await guest("Visitor"), []],
    ]) {
      const room = await viewer.join((await lastGameOf(bo, viewer)).replay.roomId);
      expect(await room.request("history", { move: 0 })).toEqual({ ...dealt, own });
    }
  });

  test.each([{ hidden: true }, { password: "sesame" }])(
    "gives the id of a room with %j to members alone",
    async (door) => {
      const [ada, bo, cy] = await members(3);
      const table = await gameOf([ada, bo], door);
      await resign(table, 0);
      expect((await lastGameOf(ada, bo)).replay).toEqual({ roomId: table.id });
      const seen = await lastGameOf(ada, cy);
      expect([seen.replay, JSON.stringify(seen).includes(table.id)]).toEqual(["private", false]);
    },
  );

  test("is paged, newest first", async () => {
    const users = await members(2);
    const ids = [];
    for (let game = 0; game < 21; game++) {
      const table = await gameOf(users);
      await resign(table, 1);
      ids.unshift(table.id);
    }
    const pages = [await gamesOf(users[0]), await gamesOf(users[0], users[0], "?page=2")];
    expect(pages.map(({ more }) => more)).toEqual([true, false]);
    expect(pages.flatMap(({ items }) => items.map(({ replay }) => replay.roomId))).toEqual(ids);
    expect(await ratingsOf(users[0])).toMatchObject([{ games: 21, wins: 21, provisional: false, rank: 1 }]);
  });

  test("refuses what it does not understand, and anyone who is not signed in", async () => {
    const [ada] = await members(1);
    const paths = [
      "/players/nobody",
      `/players/${ada.id}/games?page=0`,
      `/players/${ada.id}/games?game=chess`,
    ];
    paths.push("/leaderboards/chess", "/leaderboards/words?page=x");
    const statusesOf = (ask, list) =>
      Promise.all(list.map(async (path) => (await ask("GET", `/api${path}`)).status));
    expect(await statusesOf(ada.call, paths)).toEqual([404, 400, 400, 400, 400]);
    const stranger = (method, path) => call(url, method, path);
    expect(await statusesOf(stranger, [...paths, "/account/data"])).toEqual(Array(6).fill(401));
  });
});

describe("a download", () => {
  test("has the member's own data, the log as they saw it, and nobody's secrets", async () => {
    const [zoe, bo] = [await member('Zoë "<b>/\\;李'), await member("Bo")];
    const design = await saveDesign(zoe, draftWith(""));
    await zoe.call("POST", "/api/puzzles/today/attempts", { tiles: await anyPlay(zoe) });
    const table = await gameOf([zoe, bo], { password: "sesame" });
    await playMoves(table.rooms, 4);
    await resign(table, 1);
    const words = await gameOf([bo, zoe], { game: "words" });
    const action = { type: "exchange", tiles: viewOf(words.rooms[0]).own[0].own.rack };
    await words.rooms[0].request("move", { ask: words.rooms[0].state.asks.get("0").id, action });
    // More moves than are read at once.
    sql(
      data,
      `with recursive more(n) as (select 6 union all select n + 1 from more where n < 119)
       insert into move select tableId, n, null, record from move, more where tableId = ? and number = 5`,
      table.id,
    );

    const response = await fetch(`${url}/api/account/data`, {
      headers: { authorization: `Bearer ${zoe.token}` },
    });
    expect(response.headers.get("content-disposition")).toMatch(
      /^attachment; filename="[^"]+"; filename\*=UTF-8''wardroom-Zo%C3%AB-b-%E6%9D%8E\.json$/,
    );
    const text = await response.text();
    const file = JSON.parse(text);
    expect(file).toMatchObject({
      account: { id: zoe.id, name: zoe.name, role: "player" },
      ratings: await ratingsOf(zoe),
      results: (await gamesOf(zoe)).items,
      designs: [{ id: design.id, files: design.files }],
      puzzleAttempts: [{ attempt: { play: { score: expect.any(Number) } } }],
    });
    const movesAt = ({ id }) => file.tables.find((each) => each.id === id).moves;
    expect(movesAt(table)).toHaveLength(120);
    expect(movesAt(table).flatMap(({ move, action }) => (action ? move : []))).toEqual([1, 3]);
    await until(() => words.rooms[1].state.moves === 1);
    expect(movesAt(words).flatMap(({ log }) => log)).toEqual(await logOf(words.rooms[1]));
    const [{ password }] = sql(data, "select password from account where userId = ?", zoe.id);
    for (const secret of [action.tiles, password, zoe.token, "passwordHash", '"deck"', '"bag"'])
      expect(text).not.toContain(secret);
  });
});

describe("deleting an account", () => {
  test("needs a member's password, closes their sockets and frees their name", async () => {
    const ada = await member("Ada");
    const lobby = await ada.joinLobby();
    expect((await erase(ada, "wrong")).status).toBe(403);
    expect((await erase(await guest("Guest"))).body.message).toMatch(/guest/);
    expect((await ada.call("DELETE", "/api/account")).status).toBe(400);
    expect((await erase(ada)).status).toBe(200);
    expect([await lobby.left, (await get(ada, "/session")).user]).toEqual([CLOSED.signedOut, null]);
    const next = await guest("Ada");
    expect((await next.call("GET", `/api/players/${ada.id}`)).status).toBe(404);
    await expect(guest(DELETED_NAME)).rejects.toThrow(/deleted accounts/);
  });

  test.each(["awake", "asleep"])("leaves others their games and ratings, %s", async (state) => {
    const [gone, bo, cy] = [await member(`Gone ${state}`), ...(await members(2))];
    const design = (await saveDesign(gone, draftWith(""))).id;
    const over = await gameOf([gone, bo]);
    await resign(over, 0);
    const unfinished = await gameOf([gone, bo]);
    const designed = await gameOf([bo, cy, gone], { game: "pioneers", options: { design } });
    const own = await gameOf([gone], { seats: 2 });
    await resign(own, 0);
    const tables = [over, unfinished, designed];
    const [{ rating }] = await ratingsOf(bo);
    if (state === "asleep") for (const table of [...tables, own]) await putToSleep(table, gone);
    expect((await erase(gone)).status).toBe(200);

    const shown = [await get(bo, "/rooms"), await gamesOf(bo), await get(bo, "/leaderboards/sequence")];
    const stored = ["gameTable", "resultSeat", "user"].map((table) => sql(data, `select * from ${table}`));
    expect(JSON.stringify([shown, stored]).toLowerCase()).not.toContain(gone.name.toLowerCase());
    expect((await bo.call("POST", `/api/rooms/${own.id}/join`, {})).status).toBe(404);
    expect(sql(data, "select id from result where roomId = ?", own.id)).toEqual([]);
    expect(await ratingsOf(bo)).toMatchObject([{ rating, games: 1 }]);

    const [replay, game, pioneers] = await Promise.all(tables.map(({ id }) => bo.join(id)));
    expect(seatsOf(replay)).toEqual([DELETED_NAME, bo.name]);
    expect((await replay.request("history", { move: 0 })).own).toMatchObject([{ seat: 1 }]);
    expect((await pioneers.request("design")).title).toBe("Trial");
    expect([game.state.hostId, seatsOf(game)]).toEqual([bo.id, ["", bo.name]]);
    await game.request("addBot", { seat: 0, level: "random" });
    await until(() => game.state.moves > 0);
    await game.request("resign", { seat: 1 });
    expect([(await lastGameOf(bo)).unrated, await ratingsOf(bo)]).toMatchObject(["seats", [{ rating }]]);
  });

  test("is finished later if the server stopped before it reached the tables", async () => {
    const [gone, bo] = await members(2);
    const table = await gameOf([gone, bo]);
    await putToSleep(table, bo);
    sql(data, "delete from user where id = ?", gone.id);
    sql(data, "insert into erasure values (?, ?, '2020-01-01')", gone.id, gone.name);
    const { db } = await openStorage({ data, databaseUrl: globalThis.postgres?.url });
    onTestFinished(() => db.destroy());
    await finishErasures(db);
    expect(seatsOf(await bo.join(table.id))).toEqual(["", bo.name]);
    expect(sql(data, "select * from erasure where userId = ?", gone.id)).toEqual([]);
  });

  test("is refused to the last admin", async () => {
    const [first, second] = [await member("Root", "admin"), await member("Deputy", "admin")];
    expect((await erase(first)).status).toBe(200);
    expect((await erase(second)).body.message).toMatch(/last admin/);
  });
});
