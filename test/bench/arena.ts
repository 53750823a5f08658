import { setTimeout as sleep } from "node:timers/promises";
import { COUNTDOWN_MS, SUB_STEPS } from "@wardroom/physics";
import { besideBaselines } from "./baselines.ts";
import { BusyRooms } from "./busy-rooms.ts";
import { addSpectators, SEATS, startBotRoom } from "./full-room.ts";
import { costsOf, probedServer } from "./probed.ts";

export const WARM_UP_MS = COUNTDOWN_MS + 5000;
/** A server loads its word list soon after it starts, which is no room's cost. */
const SERVER_WARM_UP_MS = 4000;

/** Every seat is a hard bot's, and one person watches. */
async function openBotRooms(url, count) {
  const watchers = [];
  for (let index = 0; index < count; index++) watchers.push(await startBotRoom(url, index));
  return {
    firstId: watchers[0].roomId,
    beginCount: () => undefined,
    finish() {
      if (watchers.some(({ state }) => state.phase !== "playing")) throw new Error("A match ended early.");
      return {};
    },
  };
}

export async function benchArena({ rooms: count, seconds, spectators, bots, baselines, profile }) {
  const { url, probe, stop } = await probedServer({ profile });
  await sleep(SERVER_WARM_UP_MS);
  const emptyHeap = await probe.ask("heap");
  const rooms = await (bots ? openBotRooms(url, count) : BusyRooms.open(url, count));
  await addSpectators(url, rooms.firstId, spectators);
  await sleep(WARM_UP_MS);

  rooms.beginCount();
  const spent = await probe.during(() => sleep(seconds * 1000));
  const workload = rooms.finish();
  const heapBytes = (await probe.ask("heap")) - emptyHeap;
  await stop();

  const steps = spent.tickMs.length * SUB_STEPS;
  const costs = costsOf({ ...spent, heapBytes, steps }, count, count * (bots ? 1 : SEATS) + spectators);
  const figures = { ...costs, ...workload, node: process.version };
  return baselines ? besideBaselines(figures, seconds) : figures;
}
