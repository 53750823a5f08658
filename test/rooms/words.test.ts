import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { matchMaker } from "@colyseus/core";
import { seededRandom } from "@wardroom/physics";
import { describe, expect, test, vi } from "vitest";
import { refusalOf, until } from "../support/arena.ts";
import { framesOf, keepFrames } from "../support/frames.ts";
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
import { holdTableTime } from "../support/table-time.ts";

let tableRandom = seededRandom(1);
const { guest, data } = await testServer({ random: () => tableRandom() });
keepFrames();

const words = (options, seats = 2) => ({ game: "words", seats, options });
const askOf = (room, seat) => room.state.asks.get(String(seat));
const move = (room, seat, action) => room.request("move", { ask: askOf(room, seat).id, action });
const enquire = (room, question, seat) => room.request("enquire", { seat, question });
const sleep = (id) => matchMaker.getLocalRoomById(id).sleep();

describe("setting up", () => {
  test("the seats follow the mode, and a design opens with a number that the mode allows", async () => {
    const { guests, rooms } = await seatedTable(guest, [0], words({ mode: "speed" }, 16));
    const seatsAfter = (options) =>
      rooms[0].request("setUp", { options }).then(() => rooms[0].state.seats.size);
    expect(await seatsAfter({ mode: "game" })).toBe(4);
    expect(await seatsAfter({ mode: "solo" })).toBe(1);
    expect(await seatsAfter({ mode: "solo", design: "pocket" })).toBe(1);
    expect(await seatsAfter({ mode: "game" })).toBe(2);

    await rooms[0].request("sit", { seat: 1 });
    expect(await refusalOf(seatsAfter({ mode: "solo" }))).toBe("People hold 2 seats. Free one first.");
    const id = await guests[0].create({ game: "words", options: { mode: "solo", design: "pocket" } });
    expect(storedTable(data, id).seats).toHaveLength(1);
  });

  test.each([
    [words({ mode: "solo", design: "pocket" }, 1)],
    [words({ mode: "puzzle" }, 1)],
    [words({ mode: "speed", rounds: 1 }, 16)],
  ])("a rematch starts at once, with the same seats and words: %j", async (request) => {
    const { id, guests, rooms } = await startedTable(guest, [0], request);
    await rooms[0].request("resign", { seat: 0 });
    await until(() => rooms[0].state.phase === "over");
    const rematch = await rooms[0].request("rematch");
    const { state } = await guests[0].join(rematch.id);
    expect([state.phase, state.seats.size, state.asks.has("0")]).toEqual(["playing", request.seats, true]);
    expect(storedTable(data, rematch.id).wordsHash).toBe(storedTable(data, id).wordsHash);
  });
});

describe("word lists", () => {
  const listFile = (name) => join(data, "word-lists", `${name}.txt`);
  const knows = async (room, word) => (await enquire(room, { type: "lookUp", word })).known;

  test("an unknown list is refused, and the table stays as it was", async () => {
    const { guests, rooms } = await startedTable(guest, [0], words({}, 1));
    expect(await guests[0].call("POST", "/api/rooms", words({ wordList: "klingon" }))).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining("There is no word list called “klingon”") },
    });
    const [waiting] = (await seatedTable(guest, [0], words({}, 1))).rooms;
    expect(await refusalOf(waiting.request("setUp", { options: { wordList: "klingon" } }))).toMatch(
      "klingon",
    );
    expect(waiting.state.options).toBe(rooms[0].state.options);
  });

  test("a table and its rematch keep their words when the file changes or goes", async () => {
    writeFileSync(listFile("pets"), "cat\ndog\n");
    const { id, guests, rooms } = await seatedTable(guest, [0], words({}, 1));
    const [host] = guests;
    expect((await host.call("GET", "/api/word-lists")).body).toEqual(["default", "pets"]);
    await rooms[0].request("setUp", { options: { wordList: "pets" } });
    await rooms[0].request("start");
    await sleep(id);

    writeFileSync(listFile("pets"), "cat\nferret\n");
    const [newer] = (await startedTable(guest, [0], words({ wordList: "pets" }, 1))).rooms;
    rmSync(listFile("pets"));
    const woken = await host.join(id);
    await woken.request("resign", { seat: 0 });
    const rematch = await host.join((await woken.request("rematch")).id);
    const pets = (room) => Promise.all(["cat", "dog", "ferret", "house"].map((word) => knows(room, word)));
    expect(await pets(newer)).toEqual([true, false, true, false]);
    for (const room of [woken, rematch]) expect(await pets(room)).toEqual([true, true, false, false]);
  });

  test("a table that waits for its graph keeps no other room from opening", async () => {
    const { id, guests } = await startedTable(guest, [0], words({}, 1));
    const { wordLists } = matchMaker.getLocalRoomById(id).services;
    await sleep(id);
    const { byHash } = wordLists;
    let finishBuilding;
    vi.spyOn(wordLists, "byHash").mockImplementationOnce((hash) =>
      new Promise((resolve) => (finishBuilding = resolve)).then(() => byHash(hash)),
    );
    const waking = guests[0].join(id);
    await until(() => finishBuilding);
    await startedTable(guest, [0, 1]);
    finishBuilding();
    expect((await waking).state.phase).toBe("playing");
  });

  test("a table whose words are lost says so", async () => {
    const { id, guests } = await startedTable(guest, [0], words({}, 1));
    await sleep(id);
    sql(
      data,
      "update gameTable set record = json_set(record, '$.wordsHash', ?) where id = ?",
      "0".repeat(64),
      id,
    );
    expect(await guests[0].call("POST", `/api/rooms/${id}/join`)).toMatchObject({
      status: 422,
      body: { message: expect.stringContaining("word list") },
    });
  });
});

describe("questions", () => {
  const BEST = { type: "wordAndPlace" };
  const HINT = { type: "hint", hint: "wordAndPlace" };

  test("a hint is answered only once the log has it, and its best play can be played", async () => {
    const [own, other] = (await startedTable(guest, [0, 1], words({}))).rooms;
    expect(await refusalOf(enquire(own, BEST, 0))).toBe("Take that hint first, on your turn.");
    await move(own, 0, HINT);
    expect(sentencesOf(await other.request("log"))).toContain("Seat 0 takes a word and place hint.");
    const [{ tiles, score }] = (await enquire(own, BEST, 0)).plays;
    await move(own, 0, { type: "play", tiles });
    expect(viewOf(own).shared.players[0].score).toBe(score);
  });

  test.each([{ hints: false }, { challenges: "turn" }, { mode: "speed" }])(
    "hints are off with %j",
    async (options) => {
      const [room] = (await startedTable(guest, [0, 1], words(options))).rooms;
      expect(await refusalOf(move(room, 0, HINT))).toBe("Hints are off in this game.");
      expect(await refusalOf(enquire(room, BEST, 0))).toBe("Take that hint first, on your turn.");
      expect(room.state.moves).toBe(0);
    },
  );

  test("an opponent and a spectator learn nothing of a rack until the game is over", async () => {
    const { id, rooms } = await startedTable(guest, [0, 1], words({}));
    const spectator = await (await guest("Watcher")).join(id);
    await playMoves(rooms, 2);
    await move(rooms[0], 0, HINT);
    const review = { type: "review", index: 0 };
    for (const room of [rooms[1], spectator]) {
      expect(await refusalOf(enquire(room, BEST, 0))).toBe("That is not your seat.");
      expect(await refusalOf(enquire(room, BEST))).toBe("Take that hint first, on your turn.");
      expect(await refusalOf(enquire(room, review))).toBe("The review opens when the game is over.");
    }
    expect(await refusalOf(enquire(rooms[1], BEST, 1))).toBe("Take that hint first, on your turn.");
    await rooms[1].request("resign", { seat: 1 });
    expect((await enquire(spectator, review)).best).toHaveLength(10);
  });

  test("a question that makes no sense here is refused with the reason", async () => {
    const lookUp = { type: "lookUp", word: "cat" };
    const [room] = (await seatedTable(guest, [0], words({}, 1))).rooms;
    expect(await refusalOf(enquire(room, lookUp))).toBe("The game has not started.");
    await room.request("start");
    expect(await refusalOf(enquire(room, { ...lookUp, word: "c4t" }))).toBe(
      "Type one word, in letters only.",
    );
    expect(await refusalOf(enquire(room, lookUp, 9))).toBe("Seats here are numbered from 0 to 0.");
    const [sequence] = (await startedTable(guest, [0, 1])).rooms;
    expect(await refusalOf(enquire(sequence, lookUp))).toBe("This game answers no questions.");
  });
});

describe("rounds", () => {
  /** What an opponent and a spectator are sent while the first seat answers, and then when the round closes. */
  async function round(users, mode, choose) {
    tableRandom = seededRandom(3);
    const id = await users[0].create(words({ mode }));
    // The room's idle timer would split a patch in two at some moment of its own.
    matchMaker.getLocalRoomById(id).patchRate = null;
    const rooms = [];
    for (const user of users) rooms.push(await user.join(id));
    for (const seat of [0, 1]) await rooms[seat].request("sit", { seat });
    await rooms[0].request("start");
    const settled = () => Promise.all(rooms.map((room) => room.request("log")));
    const sent = () => rooms.slice(1).map((room) => framesOf(room, rooms));
    await settled();
    for (const room of rooms) room.frames = [];

    await move(rooms[0], 0, choose(rooms[0]));
    await settled();
    for (const room of rooms.slice(1)) {
      await room.request("history", { move: 1 });
      await refusalOf(enquire(room, { type: "review", index: 0 }));
    }
    const open = sent();
    await move(rooms[1], 1, { type: "pass" });
    await settled();
    return { open, closed: sent() };
  }

  test.each(["speed", "puzzle"])(
    "a %s answer changes no byte sent to the others until the round closes",
    async (mode) => {
      holdTableTime();
      const users = await Promise.all([..."ABC"].map((letter) => guest(letter)));
      const play = (seed) => (room) => chooseMove(room, seededRandom(seed)).action;
      const first = await round(users, mode, play(1));
      expect(first.open[0].length).toBeGreaterThan(4);
      for (const choose of [play(2), () => ({ type: "pass" })]) {
        const other = await round(users, mode, choose);
        expect(other.open).toEqual(first.open);
        expect(other.closed).not.toEqual(first.closed);
      }
    },
  );

  test("time starts with the game, and stands still in a pause and in sleep", async () => {
    const { id, guests, rooms } = await seatedTable(guest, [0], words({ mode: "speed" }, 1));
    const { time } = matchMaker.getLocalRoomById(id);
    expect(time.nowMs).toBe(0);
    await rooms[0].request("start");
    expect([askOf(rooms[0], 0).dueAtMs, rooms[0].state.ticking]).toEqual([60_000, true]);
    await until(() => time.nowMs > 0);
    await rooms[0].request("pause", { paused: true });
    await sleep(id);
    const woken = await guests[0].join(id);
    expect([woken.state.timeMs, woken.state.ticking]).toEqual([rooms[0].state.timeMs, false]);

    await woken.request("pause", { paused: false });
    await playMoves([woken], 2);
    expect(askOf(woken, 0).dueAtMs).toBe(viewOf(woken).shared.step.sinceMs + 60_000);
  });

  test("an answer at the deadline is refused, and the round closes without it", async () => {
    const time = holdTableTime();
    const { id, guests, rooms } = await startedTable(guest, [0, 1], words({ mode: "speed" }));
    time.nowMs = 59_999;
    await rooms[0].request("move", chooseMove(rooms[0]));
    time.nowMs = 60_000;
    expect(await refusalOf(rooms[1].request("move", chooseMove(rooms[1])))).toBe(
      "The time for that has run out.",
    );
    // Waking sets the timers again, by the time as it is now.
    await sleep(id);
    const woken = await guests[0].join(id);
    const { answers } = await until(() => viewOf(woken).shared.rounds[0]);
    expect(answers).toMatchObject([{ ms: 59_999, points: 0 }, { play: null }]);
  });

  test("the longest game that 16 can play reaches a latecomer whole", async () => {
    const everySeat = [...Array(16).keys()];
    const { id, guests } = await startedTable(
      () => guest("Crowd"),
      [everySeat],
      words({ mode: "speed", rounds: 30 }, 16),
    );
    await sleep(id);
    const word = "É".repeat(21);
    const play = { at: "A1", word, tiles: Array(12).fill({ square: 440, letter: "É" }), score: 0 };
    const answers = everySeat.map(() => ({ play, unknown: Array(13).fill(word), ms: 50_000, points: 0 }));
    const rounds = Array(29).fill({ rack: "É".repeat(12), answers, laid: null });
    const update =
      "update gameTable set record = json_set(record, '$.progress.state.rounds', json(?)) where id = ?";
    sql(data, update, JSON.stringify(rounds), id);
    const { shared, own } = viewOf(await guests[0].join(id));
    expect([shared.rounds, own.length]).toEqual([rounds, 16]);
  });

  test.each(["speed", "puzzle"])("a %s table cannot be rolled back", async (mode) => {
    const { rooms } = await startedTable(guest, [[0, 1]], words({ mode }));
    await playMoves(rooms, 1);
    expect(await refusalOf(rooms[0].request("rollBack", { to: 0 }))).toBe(
      "This kind of game cannot be rolled back.",
    );
    expect(rooms[0].state.movesAreFinal).toBe(true);
  });
});
