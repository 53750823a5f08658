import { setTimeout as sleep } from "node:timers/promises";
import { percentile, rounded } from "./figures.ts";
import { forEachOf, LiveTable, SEATS_AT_A_TABLE, signInParty } from "./live-table.ts";
import { loadOf, probedServer } from "./probed.ts";

const MOVE_EVERY_MS = 1000;
/** Every seat has a connection of its own, but signing 2,000 people in would take longer than the run. */
const TABLES_PER_PARTY = 10;
const WARM_UP_SECONDS = 1;
/** Played at once, so that the moves that count come after Pioneers' set-up and the other games' first plays. */
const OPENING_MOVES = { pioneers: 16, sequence: 3, words: 3 };

/** Each table moves once a second, at a moment of its own. Gives the time that each move took. */
async function playFor(tables, seconds) {
  const startedAtMs = performance.now();
  const times = [];
  const play = async (table) => {
    const firstAtMs = startedAtMs + table.random() * MOVE_EVERY_MS;
    for (let move = 0; move < seconds && !table.isOver; move++) {
      await sleep(Math.max(0, firstAtMs + move * MOVE_EVERY_MS - performance.now()));
      times.push(await table.move());
    }
  };
  await Promise.all(tables.map(play));
  return times;
}

export async function benchTables({ tables: count, seconds, profile }) {
  const { url, probe, stop } = await probedServer({ profile });
  const parties = await forEachOf(Math.ceil(count / TABLES_PER_PARTY), (index) => signInParty(url, index));
  const tables = await forEachOf(count, async (index) => {
    const table = await LiveTable.open(parties[index % parties.length], index);
    await table.play(OPENING_MOVES[table.rooms[0].name]);
    return table;
  });
  await playFor(tables, WARM_UP_SECONDS);
  let times;
  const spent = await probe.during(async () => (times = await playFor(tables, seconds)));
  const clients = tables.flatMap(({ rooms }) => rooms).filter(({ connection }) => connection.isOpen).length;
  await stop();
  return {
    tables: count,
    clients,
    movesPerSecond: rounded((1000 * times.length) / spent.wallMs),
    moveMsP50: rounded(percentile(times, 0.5), 1),
    moveMsP99: rounded(percentile(times, 0.99), 1),
    serverMoveMsP99: rounded(percentile(spent.moveMs, 0.99), 1),
    bytesPerMove: rounded(spent.downBytes / times.length / SEATS_AT_A_TABLE),
    cpuMsPerMove: rounded(spent.cpuMs / times.length, 2),
    ...loadOf(spent),
  };
}
