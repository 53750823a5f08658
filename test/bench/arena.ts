import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { COUNTDOWN_MS, SUB_STEPS, TICK_MS } from "@wardroom/physics";
import { serve } from "../support/command.ts";
import { BusyRoom } from "./busy-room.ts";
import { percentile, rounded } from "./figures.ts";
import { SEATS } from "./full-room.ts";

const WARM_UP_MS = COUNTDOWN_MS + 5000;
/** In each room. A run that falls short of either is an error, not a figure. */
const MIN_LASERS_PER_SECOND = 16;
const MIN_LIVE_BOLTS = 33;

/** Sends every room's inputs at 30 Hz. Like real players, the rooms are not in step with each other. */
function drive(rooms) {
  const startedAtMs = performance.now();
  return setInterval(() => {
    const tick = (performance.now() - startedAtMs) / TICK_MS;
    rooms.forEach((room, index) => room.playUpTo(Math.floor(tick + index / rooms.length)));
  }, 1);
}

export async function benchArena({ rooms: count, seconds, profile }) {
  const profiling = profile ? ["--cpu-prof", `--cpu-prof-dir=${profile}`] : [];
  const server = await serve({
    execArgv: ["--expose-gc", `--import=${import.meta.resolve("./probe.js")}`, ...profiling],
  });
  async function probe(command) {
    server.child.send(command);
    return (await once(server.child, "message"))[0];
  }

  const emptyHeap = await probe("heap");
  const rooms = [];
  for (let index = 0; index < count; index++) rooms.push(await BusyRoom.open(server.url, index));
  const driver = drive(rooms);
  await sleep(WARM_UP_MS);

  await probe("start");
  for (const room of rooms) room.beginCount();
  await sleep(seconds * 1000);
  const spent = await probe("stop");
  const workloads = rooms.map((room) => room.workload());
  const heap = await probe("heap");
  clearInterval(driver);
  await server.stop();

  const least = (key) => Math.min(...workloads.map((workload) => workload[key]));
  const [lasersPerSecond, liveBolts] = [least("lasersPerSecond"), least("liveBolts")];
  if (lasersPerSecond < MIN_LASERS_PER_SECOND || liveBolts < MIN_LIVE_BOLTS || least("crewedSeats") < SEATS) {
    const found = `${rounded(lasersPerSecond, 1)} lasers a second, ${rounded(liveBolts, 1)} live bolts`;
    throw new Error(
      `A room was not busy enough to count: ${found}, ${least("crewedSeats")} seats in the fight.`,
    );
  }

  const mean = (key) => workloads.reduce((sum, workload) => sum + workload[key], 0) / count;
  const roomSeconds = (count * spent.wallMs) / 1000;
  return {
    rooms: count,
    cpuMsPerRoomSec: rounded(spent.cpuMs / roomSeconds, 2),
    downBps: rounded(spent.downBytes / roomSeconds / SEATS),
    upBps: rounded(spent.upBytes / roomSeconds / SEATS),
    physicsHz: rounded((spent.tickMs.length * SUB_STEPS) / roomSeconds, 2),
    tickMsP99: rounded(percentile(spent.tickMs, 0.99), 3),
    loopLagMsP99: rounded(spent.lagMsP99, 1),
    heapKBPerRoom: rounded((heap - emptyHeap) / 1024 / count),
    cpuPct: rounded((100 * spent.cpuMs) / spent.wallMs, 1),
    starvedPct: rounded((100 * spent.starvedMs) / spent.wallMs, 1),
    lasersPerSecond: rounded(lasersPerSecond, 1),
    liveBolts: rounded(liveBolts, 1),
    pulsesPerMinute: rounded(mean("pulsesPerMinute"), 1),
    missilesPerMinute: rounded(mean("missilesPerMinute"), 1),
    node: process.version,
  };
}
