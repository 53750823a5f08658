import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sql, storedTable } from "../support/table.ts";
import { median, rounded } from "./figures.ts";
import { LiveTable, signInParty } from "./live-table.ts";
import { probedServer } from "./probed.ts";

const SMALL = { sleepingTables: 2000, storedGames: 2000, movesInOneGame: 500 };
/** Four runs of them stay under a user's limit of 120 joins a minute. */
const ROUNDS = 25;
/** Under a connection's limit on requests, which is 60 at once. */
const MOVES_A_ROUND = 4;
const SETTLE_MS = 20;

async function timed(work) {
  const startedAtMs = performance.now();
  await work();
  return performance.now() - startedAtMs;
}

/** Adds copies of a table's rows for each number from `from` to `to`. `changes` is SQL by column, and may use `n`. */
function copyRows(data, table, where, changes, [from, to]) {
  const columns = sql(data, `select name from pragma_table_info('${table}')`).map(({ name }) => name);
  const values = columns.map((column) => changes[column] ?? `"${column}"`);
  sql(
    data,
    `with recursive numbers(n) as (select ${from} union all select n + 1 from numbers where n < ${to})
     insert into "${table}" select ${values.join(", ")} from "${table}", numbers where ${where}`,
  );
}

/** Copies of a real table, a real result and a real move. The tables and results are other people's. */
function grow(data, { other, finished, long }, before, after) {
  const span = (key) => [before[key] + 1, after[key]];
  const renamed = (column) => `replace(${column}, '${other}', '${other}' || n)`;
  const [tableId, resultId] = [`'${other}' || n`, `'${finished}' || n`];
  const row = { id: tableId, listing: renamed("listing"), record: renamed("record") };
  copyRows(data, "gameTable", `id = '${other}'`, row, span("sleepingTables"));
  for (const table of ["tableMember", "move"])
    copyRows(data, table, `tableId = '${other}'`, { tableId }, span("sleepingTables"));
  copyRows(data, "result", `id = '${finished}'`, { id: resultId }, span("storedGames"));
  for (const table of ["resultSeat", "userResult"])
    copyRows(data, table, `resultId = '${finished}'`, { resultId }, span("storedGames"));

  const { moves } = storedTable(data, long).progress;
  const last = moves + after.movesInOneGame - before.movesInOneGame;
  copyRows(data, "move", `tableId = '${long}' and number = ${moves}`, { number: "n", ask: "n" }, [
    moves + 1,
    last,
  ]);
  sql(
    data,
    `update gameTable set record = json_set(record, '$.progress.moves', ${last}) where id = '${long}'`,
  );
}

async function putAway({ rooms }) {
  await rooms[0].request("putAway", { name: "Later" });
  await Promise.all(rooms.map(({ left }) => left));
  await sleep(SETTLE_MS);
}

/** Each round lists the rooms, wakes the long game with its four players, moves in it and puts it away again. */
async function measure(party, table) {
  const [times, [host]] = [{ lobby: [], join: [], move: [] }, party];
  for (let round = 0; round < ROUNDS; round++) {
    times.lobby.push(await timed(() => host.call("GET", "/api/rooms")));
    times.join.push(await timed(() => table.rejoin()));
    await table.rooms[0].request("pause", { paused: false });
    for (let move = 0; move < MOVES_A_ROUND; move++) times.move.push(await table.move());
    await putAway(table);
  }
  return Object.fromEntries(Object.entries(times).map(([name, ms]) => [name, rounded(median(ms), 2)]));
}

/** The same requests against a database, and then against one with ten times as much in it. */
export async function benchGrowth() {
  const data = mkdtempSync(join(tmpdir(), "wardroom-"));
  const { url, stop } = await probedServer({ data });
  const [party, others] = await Promise.all([signInParty(url, 0), signInParty(url, 1)]);
  const [long, other, finished] = await Promise.all(
    [party, others, others].map((guests, index) =>
      LiveTable.open(guests, index, index ? "sequence" : "pioneers"),
    ),
  );
  await Promise.all([long.play(20), other.play(2), finished.rooms[0].request("resign", { seat: 0 })]);
  await putAway(long);
  const [{ id: result }] = sql(data, "select id from result");
  const originals = { other: other.rooms[0].roomId, finished: result, long: long.rooms[0].roomId };

  const large = Object.fromEntries(Object.entries(SMALL).map(([key, count]) => [key, 10 * count]));
  grow(data, originals, { sleepingTables: 0, storedGames: 0, movesInOneGame: 0 }, SMALL);
  // The first runs warm the server up, which would otherwise flatter the larger database.
  for (let run = 0; run < 2; run++) await measure(party, long);
  const before = await measure(party, long);
  grow(data, originals, SMALL, large);
  const after = await measure(party, long);
  await stop();
  rmSync(data, { recursive: true });

  const pairs = (small, big, unit) => Object.keys(small).map((key) => [key + unit, [small[key], big[key]]]);
  return Object.fromEntries([...pairs(SMALL, large, ""), ...pairs(before, after, "Ms")]);
}
