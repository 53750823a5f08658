import { setTimeout as sleep } from "node:timers/promises";
import { BOARD_GAMES } from "@wardroom/games";
import { call, signIn } from "../support/api.ts";
import { draftWith, ENDLESS_HOOK, saveDesign } from "../support/designs.ts";
import { PASSWORD, register } from "../support/members.ts";
import { sentencesOf } from "../support/table.ts";
import { WARM_UP_MS } from "./arena.ts";
import { BusyRooms } from "./busy-rooms.ts";
import { percentile, rounded } from "./figures.ts";
import { forEachOf } from "./live-table.ts";
import { loadOf, probedServer } from "./probed.ts";

const ARENAS = 10;
const TABLES = { bots: 80, hints: 10, looping: 10 };
/** One address may try 60 passwords a minute, and one name 10. */
const MEMBERS = 6;
const SIGN_IN_EVERY_MS = 1250;
const HINT_EVERY_MS = 1000;

async function watchBots(url, index, request) {
  const host = await signIn(url, `Host ${index}`);
  const { game, seats, draft } = request;
  const options = draft ? { design: (await saveDesign(host, draft)).id } : {};
  const room = await host.join(await host.create({ game, seats, options }));
  for (let seat = 0; seat < seats; seat++) await room.request("addBot", { seat, level: "hard" });
  await room.request("start");
  return room;
}

/** A solo game of Words whose player has called for the best plays, and may now ask as often as they like. */
async function seekHints(url, index) {
  const player = await signIn(url, `Learner ${index}`);
  const room = await player.join(await player.create({ game: "words", seats: 1, options: { mode: "solo" } }));
  await room.request("sit", { seat: 0 });
  await room.request("start");
  const action = { type: "hint", hint: "wordAndPlace" };
  await room.request("move", { ask: room.state.asks.get("0").id, action });
  return () => room.request("enquire", { seat: 0, question: { type: "wordAndPlace" } });
}

/** Does one of `tasks` after another at this pace, and gives how many were done. */
async function repeat(tasks, everyMs, seconds) {
  const done = [];
  for (let count = 0; count * everyMs < seconds * 1000; count++) {
    done.push(tasks[count % tasks.length]());
    await sleep(everyMs);
  }
  return (await Promise.all(done)).length;
}

async function signInWithPassword(url, { name }) {
  const { status, body } = await call(url, "POST", "/api/session", { body: { name, password: PASSWORD } });
  if (status !== 200) throw new Error(body.message);
}

/** Busy arenas beside everything else that wants the processor. */
export async function benchMixed({ seconds, profile }) {
  const { url, probe, stop } = await probedServer({ profile });
  const members = await forEachOf(MEMBERS, async (index) => register(await signIn(url, `Member ${index}`)));
  const hints = await forEachOf(TABLES.hints, (index) => seekHints(url, index));
  // With two seats, the set-up is over and the dice roll before the count begins.
  const endless = { game: "pioneers", seats: 2, draft: draftWith(ENDLESS_HOOK) };
  const looping = await forEachOf(TABLES.looping, (index) => watchBots(url, index, endless), 1);
  const tables = await forEachOf(TABLES.bots, (index) =>
    watchBots(url, TABLES.looping + index, { game: BOARD_GAMES[index % BOARD_GAMES.length].name, seats: 2 }),
  );
  const arenas = await BusyRooms.open(url, ARENAS);
  await sleep(WARM_UP_MS);

  for (const { heard } of [...looping, ...tables]) heard.moved = [];
  arenas.beginCount();
  let counts;
  const signIns = members.map((member) => () => signInWithPassword(url, member));
  const spent = await probe.during(async () => {
    counts = await Promise.all([
      repeat(hints, HINT_EVERY_MS / hints.length, seconds),
      repeat(signIns, SIGN_IN_EVERY_MS, seconds),
    ]);
  });
  arenas.finish();
  const entries = [...looping, ...tables].flatMap(({ heard }) => heard.moved);
  await stop();

  const loopsStopped = sentencesOf(entries).filter((sentence) => /hook failed/.test(sentence)).length;
  if (loopsStopped === 0) throw new Error("No script looped, so the run does not count.");
  return {
    ...{ arenas: ARENAS, tables: TABLES.bots + TABLES.hints + TABLES.looping },
    ...{ botMoves: entries.length, hints: counts[0], signIns: counts[1], loopsStopped },
    tickMsP99: rounded(percentile(spent.tickMs, 0.99), 3),
    ...loadOf(spent),
  };
}
