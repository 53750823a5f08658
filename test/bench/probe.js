// Loaded into a server with `--import`. It only listens: the server runs as it does for any host.
import { subscribe } from "node:diagnostics_channel";
import { readFileSync } from "node:fs";
import { monitorEventLoopDelay } from "node:perf_hooks";

const LAG_RESOLUTION_MS = 10;

const sockets = new Set();
const closed = { bytesWritten: 0, bytesRead: 0 };
subscribe("net.server.socket", ({ socket }) => {
  sockets.add(socket);
  socket.on("close", () => {
    sockets.delete(socket);
    for (const count of Object.keys(closed)) closed[count] += socket[count];
  });
});

let tickMs = [];
subscribe("wardroom:arena:tick", (ms) => tickMs.push(ms));
let moveMs = [];
subscribe("wardroom:request", ({ name, ms }) => name === "move" && moveMs.push(ms));
let steps = 0;
subscribe("baseline:step", () => steps++);

const lag = monitorEventLoopDelay({ resolution: LAG_RESOLUTION_MS });

/** How long the main thread has been ready to run without a core. Only Linux says. */
function starvedMs() {
  return process.platform === "linux"
    ? readFileSync("/proc/self/schedstat", "utf8").split(" ")[1] / 1e6
    : NaN;
}

function counters() {
  const { user, system } = process.cpuUsage();
  const total = (count) => [...sockets].reduce((sum, socket) => sum + socket[count], closed[count]);
  return {
    wallMs: performance.now(),
    cpuMs: (user + system) / 1000,
    starvedMs: starvedMs(),
    steps,
    downBytes: total("bytesWritten"),
    upBytes: total("bytesRead"),
  };
}

let atStart;
const commands = {
  heap() {
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  },
  start() {
    [tickMs, moveMs] = [[], []];
    lag.reset();
    lag.enable();
    atStart = counters();
    return null;
  },
  stop() {
    const spent = Object.entries(counters()).map(([name, value]) => [name, value - atStart[name]]);
    const measured = {
      ...Object.fromEntries(spent),
      tickMs,
      moveMs,
      lagMsP99: lag.percentile(99) / 1e6 - LAG_RESOLUTION_MS,
    };
    [tickMs, moveMs] = [[], []];
    return measured;
  },
};

process.on("message", (command) => process.send(commands[command]()));
process.on("disconnect", () => process.exit());
