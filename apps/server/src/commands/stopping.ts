import { setTimeout as pause } from "node:timers/promises";
import type { Logger } from "pino";
import type { RunningServer } from "../server.ts";

/** Closing waits for Redis and the database, which may be away. Every acknowledged move is stored already. */
const CLOSE_WITHIN_MS = 8000;

/** SIGTERM lets the matches finish. Ctrl+C, or a second signal, does not wait for them. */
export function stopOnSignals(server: RunningServer, drainSeconds: number, log: Logger): void {
  const hurry = new AbortController();
  let stopping = false;

  async function stop(signal: NodeJS.Signals): Promise<void> {
    if (stopping || signal === "SIGINT") hurry.abort();
    if (stopping) return;
    stopping = true;
    if (signal === "SIGTERM") log.info({ drainSeconds }, "Stopping once the matches have ended");
    setTimeout(() => hurry.abort(), 1000 * drainSeconds);
    await server.drain(hurry.signal);
    await Promise.race([server.close(), pause(CLOSE_WITHIN_MS)]).finally(() => process.exit());
  }

  for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => void stop(signal));
}
