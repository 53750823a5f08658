import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { signIn } from "../support/api.ts";
import { serve } from "../support/command.ts";

const WARM_UP_ROOMS = 100;
const ROOMS = 1000;
const AT_ONCE = 20;
const MOST_BYTES_PER_ROOM = 200;
/** Sequence is the cheapest to play, and has the largest share. */
const GAMES = ["arena", "pioneers", "words", ...Array(7).fill("sequence")];

/** V8's compiled code and its own records are left out: they grow for as long as it finds more to optimise. */
function bytesOfValues(file) {
  const { snapshot, nodes } = JSON.parse(readFileSync(file, "utf8"));
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (!["code", "hidden"].includes(types[nodes[at]])) bytes += nodes[at + fields.indexOf("self_size")];
  return bytes;
}

async function visit(number, host, watcher) {
  const game = GAMES[number % GAMES.length];
  const id = await host.create({ game, ...(game === "arena" && { options: { fillWithBots: false } }) });
  const room = await host.join(id);
  await room.request("sit", { seat: 0 });
  // Each bot is left waiting to move, on a timer that must not outlive its table.
  await room.request("start");
  if (number % 3 === 0) await room.request("chat", { text: `Room ${number}` });
  if (number % 4 === 0) await room.request("voice", { type: "join" });
  if (number % 7 === 0) await (await watcher.join(id)).leave(number % 2 === 0);
  if (game === "sequence" && number % 3 === 1) await room.request("resign", { seat: 0 });
  // Rooms end by being deleted, and tables also by falling asleep.
  if (game !== "arena" && number % 11 < 5) await room.request("putAway", { name: "Later" });
  else await host.call("DELETE", `/api/rooms/${id}`);
  await room.left;
}

test("opening, playing in and closing 1,000 rooms leaves the server's heap flat", async ({ annotate }) => {
  const execArgv = ["--expose-gc", "--import", new URL("heap-probe.js", import.meta.url).href];
  const { url, child, banner, stop } = await serve({ execArgv });
  onTestFinished(stop);

  async function heapAfter(rooms) {
    for (let first = 0; first < rooms; first += AT_ONCE) {
      const [host, watcher] = [await signIn(url, "Host"), await signIn(url, "Watcher")];
      const lobby = await watcher.joinLobby();
      await Promise.all(Array.from({ length: AT_ONCE }, (_, index) => visit(first + index, host, watcher)));
      await lobby.leave();
    }
    const file = join(banner.match(/Data folder +(.*)/)[1], "heap.json");
    await expect
      .poll(async () => child.send(file) && (await once(child, "message"))[0], { timeout: 120_000 })
      .toBe(true);
    return bytesOfValues(file);
  }

  const before = await heapAfter(WARM_UP_ROOMS);
  const after = await heapAfter(ROOMS);
  await annotate(`${before} bytes before, and ${after} after`);
  expect(Math.abs(after - before) / ROOMS).toBeLessThan(MOST_BYTES_PER_ROOM);
});
