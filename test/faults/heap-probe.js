// Loaded into the built server with `--import`. Sent a file's name, it writes its heap there once only the lobby is open.
import { setTimeout as nextRound } from "node:timers/promises";
import { writeHeapSnapshot } from "node:v8";
import { matchMaker } from "@colyseus/core";

process.on("message", async (file) => {
  const { presence, stats } = matchMaker;
  if (stats.local.roomCount > 1) return process.send(false);
  // They expire after a minute, which the test does not wait for.
  for (const key of Object.keys(presence.keys)) if (key.startsWith("wardroom:rate:")) presence.del(key);
  // Finalisers run between collections, and let go of more.
  for (let round = 0; round < 3; round++) await nextRound(0, globalThis.gc());
  writeHeapSnapshot(file);
  process.send(true);
});
