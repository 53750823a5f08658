// Loaded into the built server with `--import`. It answers each message with what the heap holds.
import { setTimeout as nextRound } from "node:timers/promises";
import { getHeapSpaceStatistics } from "node:v8";
import { matchMaker } from "@colyseus/core";

/** Without machine code, which grows for as long as V8 finds more to optimise. */
function liveBytes() {
  globalThis.gc();
  const spaces = getHeapSpaceStatistics().filter(({ space_name }) => !/code|trusted/.test(space_name));
  return spaces.reduce((sum, { space_used_size }) => sum + space_used_size, 0);
}

process.on("message", async (path) => {
  const { presence, stats } = matchMaker;
  // They expire after a minute, which the test does not wait for.
  for (const key of Object.keys(presence.keys)) if (key.startsWith("wardroom:rate:")) presence.del(key);
  // Finalisers run between collections, and let go of more.
  for (let round = 0; round < 2; round++) await nextRound(0, liveBytes());
  const { subscriptions, keys } = presence;
  const listeners = subscriptions.eventNames().flatMap((topic) => subscriptions.listeners(topic)).length;
  if (path.endsWith?.("snapshot")) (await import("node:v8")).writeHeapSnapshot(path);
  process.send({
    bytes: liveBytes(),
    rooms: stats.local.roomCount,
    listeners,
    keys: Object.keys(keys).length,
  });
});
