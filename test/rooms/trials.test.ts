import { expect, test } from "vitest";
import { until } from "../support/arena.ts";
import { draftWith, ENDLESS_HOOK, saveDesign, THIN_WALL, UNPLAYABLE } from "../support/designs.ts";
import { tableWith } from "../support/pioneers.ts";
import { testServer } from "../support/server.ts";

const { url, guest } = await testServer();

const bots = ["random", "random", "random"];
const trialOf = (changes, games) => ({ files: draftWith(changes).files, games, bots });
/** More than a minute of work, in games that each end. */
const LONG = trialOf(ENDLESS_HOOK, 200);

function start({ token }, request) {
  const headers = { "content-type": "application/json", authorization: `Bearer ${token}` };
  return fetch(`${url}/api/trials`, { method: "POST", headers, body: JSON.stringify(request) });
}

async function reportsOf(user, request) {
  const text = await (await start(user, request)).text();
  return text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("a trial reports its progress, and then lengths, wins and script errors", async () => {
  const ada = await guest("Ada");
  const request = trialOf("points-to-win: 4, hooks: { build: func() {\n print 1 / 0\n } }", 12);
  const reports = await reportsOf(ada, request);
  const { turns, wins, ...result } = reports.at(-1);
  expect(reports[0].played).toBe(1);
  expect(result).toEqual({
    ...{ games: 12, played: 12, finished: 12 },
    faults: [{ text: expect.stringMatching(/main\.skit.*4.*zero/s), count: expect.any(Number) }],
  });
  expect([turns.length, wins.length, wins.reduce((sum, each) => sum + each)]).toEqual([12, 3, 12]);
  expect(new Set(turns).size).toBeGreaterThan(3);
  expect((await reportsOf(ada, request)).at(-1)).toEqual(reports.at(-1));
});

test("a design for Words is tried with the default word list", async () => {
  const ada = await guest("Ada");
  const { files } = (await ada.call("GET", "/api/designs/pocket")).body;
  const reports = await reportsOf(ada, { files, games: 2, bots: ["easy", "hard"] });
  expect(reports.at(-1)).toMatchObject({ played: 2, finished: 2 });
});

test("a design for the arena is tried by crews of bots, unless it is beyond the limits", async () => {
  const ada = await guest("Ada");
  const request = { games: 2, bots: ["normal", "normal"] };
  for (const id of ["wasp", "railgun", "orrery"]) {
    const { files } = (await ada.call("GET", `/api/designs/${id}`)).body;
    expect((await reportsOf(ada, { ...request, files })).at(-1)).toMatchObject({ played: 2, finished: 2 });
  }
  const { files } = THIN_WALL;
  const { id, game } = await saveDesign(ada, THIN_WALL);
  expect(game).toBeNull();
  for (const refused of [
    await ada.call("POST", "/api/trials", { ...request, files }),
    await ada.call("POST", "/api/rooms", { game: "arena", options: { designs: [id] } }),
  ])
    expect(refused).toMatchObject({
      status: 400,
      body: { message: expect.stringMatching(/main\.skit:2:\d+: .*"size".* 3 to 400/) },
    });
});

test("what cannot be tried is an ordinary error with the reason", async () => {
  const ada = await guest("Ada");
  for (const [request, reason] of [
    [{ ...LONG, files: UNPLAYABLE.files }, /^main\.skit:3:\d+/],
    [{ ...LONG, bots: ["hard"] }, /2 to 6 players/],
    [{ ...trialOf("player-count: 2, board: { radius: 2 }", 1), bots: [...bots, ...bots] }, /room/],
    [{ ...LONG, bots: ["hard", "expert"] }, /random, easy, normal, hard/],
    [{ ...LONG, games: 201 }, /1 to 200 games/],
  ]) {
    expect(await ada.call("POST", "/api/trials", request)).toMatchObject({
      status: 400,
      body: { message: expect.stringMatching(reason) },
    });
  }
});

test("a long trial holds up only its own user's next one, and stops when they go away", async () => {
  const [ada, bo] = [await guest("Ada"), await guest("Bo")];
  // It is kept, because `fetch` hangs up when a response is collected as garbage.
  const long = await start(ada, LONG);
  expect(long.status).toBe(200);

  const short = trialOf("points-to-win: 3", 2);
  expect((await reportsOf(bo, short)).at(-1).finished).toBe(2);
  const [room] = (await tableWith(guest, draftWith(""), [[]])).rooms;
  await until(() => room.state.moves > 10);
  room.leave();
  expect((await ada.call("POST", "/api/trials", short)).body.message).toMatch(/running already/);

  await long.body.cancel();
  await expect.poll(async () => (await reportsOf(ada, short)).at(-1).finished, { interval: 500 }).toBe(2);
});
