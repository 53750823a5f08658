import { once } from "node:events";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { JOIN_AGAIN } from "@wardroom/rooms/protocol";
import { expect, onTestFinished, test } from "vitest";
import { call, signIn } from "../support/api.ts";
import { refusalOf, until } from "../support/arena.ts";
import { run, serve } from "../support/command.ts";
import { playMoves, sql, startedTable } from "../support/table.ts";

async function watchedServer(flags) {
  const server = await serve({ flags, stderr: "pipe" });
  onTestFinished(server.stop);
  const log = [];
  server.child.stderr.on("data", (text) => log.push(...String(text).trim().split("\n")));
  return { ...server, log, guest: (name) => signIn(server.url, name) };
}

test("metrics count rooms, clients, ticks, moves and refusals on a port of their own, and the log keeps no secret", async () => {
  const { url, banner, guest, log } = await watchedServer(["--metrics-port", "0"]);
  const { rooms, guests } = await startedTable(guest, [0, 1]);
  await playMoves(rooms, 3);
  await refusalOf(rooms[1].request("start"));
  await (await guests[0].join(await guests[0].create())).request("start");
  expect((await call(url, "GET", "/metrics")).status).toBe(404);

  const metrics = async () => (await (await fetch(banner.match(/http\S+\/metrics/)[0])).text()).split("\n");
  await expect
    .poll(metrics)
    .toEqual(
      expect.arrayContaining([
        'wardroom_rooms{game="arena"} 1',
        'wardroom_clients{game="sequence"} 2',
        "wardroom_move_seconds_count 3",
        'wardroom_refusals_total{via="room",error="forbidden"} 1',
        'wardroom_refusals_total{via="http",error="not_found"} 1',
        "wardroom_ready 1",
        expect.stringMatching(/^wardroom_tick_seconds_count [1-9]/),
        expect.stringMatching(/^nodejs_eventloop_lag_p99_seconds \d/),
      ]),
    );

  sql(banner.match(/Data folder +(.*)/)[1], "alter table session rename to lost");
  expect((await guests[0].call("GET", "/api/rooms")).status).toBe(500);
  await until(() => log.length > 0);
  expect(log.map((line) => JSON.parse(line))).toMatchObject([{ level: "error", msg: "A request failed" }]);
  expect(log.join()).not.toContain(guests[0].token);
});

test("SIGTERM closes tables at once, takes no new room, and keeps a match open until the deadline", async () => {
  const { url, child, exited, guest } = await watchedServer(["--drain-seconds", "6"]);
  const { id, rooms, guests } = await startedTable(guest, [0, 1]);
  const [ada] = guests;
  const match = await ada.join(await ada.create({ options: { hull: 60_000 } }));
  await match.request("start");

  child.kill("SIGTERM");
  expect(await rooms[0].left).toBe(JOIN_AGAIN);
  const restarting = { status: 503, body: { error: "unavailable" } };
  expect(await call(url, "GET", "/healthz")).toMatchObject(restarting);
  expect(await ada.call("POST", "/api/rooms", { game: "sequence" })).toMatchObject(restarting);
  expect(await ada.call("POST", `/api/rooms/${id}/join`)).toMatchObject(restarting);
  expect((await ada.join(match.roomId)).state.phase).toBe("playing");
  expect(await refusalOf(match.request("rematch"))).toMatch(/restarting/);
  expect([(await exited)[0], match.state.phase]).toEqual([0, "playing"]);
});

test("a database that cannot be reached is named, without its password", async () => {
  const closed = createServer().listen(0, "127.0.0.1");
  await once(closed, "listening");
  const address = `127.0.0.1:${closed.address().port}`;
  await once(closed.close(), "close");
  const { code, stderr } = await run(["user", "list", "--data", tmpdir()], {
    DATABASE_URL: `postgres://ada:hunter2@${address}/games`,
  });
  expect([code, stderr]).toEqual([
    1,
    `error: Cannot open the database ${address}/games: connect ECONNREFUSED ${address}\n`,
  ]);
});
