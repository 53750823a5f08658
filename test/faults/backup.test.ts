import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { newFolder } from "../storage/databases.ts";
import { call, signIn } from "../support/api.ts";
import { until } from "../support/arena.ts";
import { run, serve } from "../support/command.ts";
import { chooseMove, patiently, sql, startedTable, viewOf } from "../support/table.ts";

const TABLES = 3;
/** Enough that the copy itself takes long enough for moves to land during it. */
const BALLAST_ROWS = 20_000;

test("a backup made under load has every move acknowledged before it, and its server plays on", async () => {
  const [data, restored, file] = [newFolder(), newFolder(), join(newFolder(), "club.backup")];
  const live = await serve({ data });
  onTestFinished(live.stop);
  const { url } = live;
  const browser = await call(url, "POST", "/api/guests", { body: { name: "Browser" } });
  const cookie = browser.headers.getSetCookie()[0].split(";")[0];
  sql(
    data,
    `with recursive n(i) as (select 1 union all select i + 1 from n where i < ${BALLAST_ROWS})
     insert into result select i, i, 'arena', '', null, '{}' from n`,
  );

  const games = [];
  let playing = true;
  let movesDuringCopy = 0;
  async function keepPlaying() {
    while (playing) {
      const { id, guests, rooms } = await startedTable((name) => signIn(url, name), [[0, 1]]);
      const game = { id, user: guests[0], acknowledged: [] };
      games.push(game);
      for (let move; playing && (move = chooseMove(rooms[0]));) {
        await patiently(rooms[0], "move", move);
        game.acknowledged.push(move);
        if (readdirSync(dirname(file)).some((name) => name.endsWith(".partial"))) movesDuringCopy++;
      }
    }
  }
  const load = Promise.all(Array.from({ length: TABLES }, keepPlaying));
  await until(() => games.filter(({ acknowledged }) => acknowledged.length > 2).length >= TABLES);
  const promised = games.map((game) => ({ ...game, moves: game.acknowledged.length }));
  const backup = await run(["backup", file, "--data", data, "--json"]);
  playing = false;
  await load;
  await live.stop();
  expect(backup).toMatchObject({ code: 0, stderr: "" });
  expect(movesDuringCopy).toBeGreaterThan(0);

  const loaded = await run(["restore", file, "--json"], { WARDROOM_DATA: restored });
  expect(JSON.parse(loaded.stdout)).toEqual(JSON.parse(backup.stdout));
  expect(await run(["restore", file, "--data", data, "--json"])).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/^error: .*holds data already.*\n$/),
  });

  const revived = await serve({ data: restored, port: new URL(url).port });
  onTestFinished(revived.stop);
  expect((await call(url, "GET", "/api/session", { headers: { cookie } })).body.user).toMatchObject(
    browser.body.user,
  );
  for (const { id, moves } of promised) {
    const [{ kept }] = sql(restored, "select max(number) as kept from move where tableId = ?", id);
    expect(kept).toBeGreaterThanOrEqual(moves);
  }
  let playedOn = 0;
  for (const { id, user, acknowledged } of games) {
    const stored = sql(restored, "select record from move where tableId = ? order by number", id);
    // It was dealt after the snapshot.
    if (stored.length === 0) continue;
    const moves = stored.slice(1).map(({ record }) => JSON.parse(record));
    expect(moves.map(({ ask, action }) => ({ ask, action }))).toEqual(acknowledged.slice(0, moves.length));
    const room = await user.join(id);
    expect(await room.request("history", { move: moves.length })).toEqual(viewOf(room));
    if (room.state.phase === "over") continue;
    await room.request("move", chooseMove(room));
    expect(room.state.moves).toBe(moves.length + 1);
    playedOn++;
  }
  expect(playedOn).toBeGreaterThan(0);
});
