import { once } from "node:events";
import { serve } from "../support/command.ts";
import { percentile, rounded } from "./figures.ts";

/** All of a benchmark's clients come from one address. */
const PEOPLE_PER_ADDRESS = 20_000;

export function probeArguments(profile) {
  const profiling = profile ? ["--cpu-prof", `--cpu-prof-dir=${profile}`] : [];
  return ["--expose-gc", `--import=${import.meta.resolve("./probe.js")}`, ...profiling];
}

/** Talks to `probe.js` in a server's process. */
export class Probe {
  constructor(child) {
    this.child = child;
  }

  async ask(command) {
    this.child.send(command);
    return (await once(this.child, "message"))[0];
  }

  /** What the server spent meanwhile. */
  async during(work) {
    await this.ask("start");
    await work();
    return this.ask("stop");
  }
}

/** The built server, as any host runs it, with the probe listening. */
export async function probedServer({ profile, data } = {}) {
  const flags = ["--people-per-address", String(PEOPLE_PER_ADDRESS)];
  const server = await serve({ execArgv: probeArguments(profile), flags, data });
  return { ...server, probe: new Probe(server.child) };
}

export function loadOf({ cpuMs, wallMs, starvedMs, lagMsP99 }) {
  return {
    loopLagMsP99: rounded(lagMsP99, 1),
    cpuPct: rounded((100 * cpuMs) / wallMs, 1),
    starvedPct: rounded((100 * starvedMs) / wallMs, 1),
  };
}

export function costsOf(spent, rooms, clients) {
  const seconds = spent.wallMs / 1000;
  return {
    rooms,
    cpuMsPerRoomSec: rounded(spent.cpuMs / seconds / rooms, 2),
    downBps: rounded(spent.downBytes / seconds / clients),
    upBps: rounded(spent.upBytes / seconds / clients),
    physicsHz: rounded(spent.steps / seconds / rooms, 2),
    tickMsP99: rounded(percentile(spent.tickMs, 0.99), 3),
    heapKBPerRoom: rounded(spent.heapBytes / 1024 / rooms),
    ...loadOf(spent),
  };
}
