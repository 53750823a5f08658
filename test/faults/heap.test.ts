import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { matchMaker, Protocol } from "@colyseus/core";
import { Reflection } from "@colyseus/schema";
import { registerSerializer } from "@colyseus/sdk";
import { GAMES } from "@wardroom/rooms";
import { expect, test } from "vitest";
import { until } from "../support/arena.ts";
import { testServer } from "../support/server.ts";
import { forgetRates } from "../support/surface.ts";
import { chooseMove } from "../support/table.ts";

const WARM_UP_ROOMS = 200;
const ROOMS = 1000;
const AT_ONCE = 20;
/** The heap grows by about 1,000 bytes a room as it is, so a leak of 1 kB more fails. */
const MOST_BYTES_PER_ROOM = 1500;

setFlagsFromString("--expose-gc");
// Otherwise the freeing of start-up code would hide a leak.
setFlagsFromString("--no-flush-bytecode");
const collectGarbage = runInNewContext("gc");

// The clients share this heap, and the SDK keeps the classes that it makes to decode each room's state and input.
const decode = Reflection.decode.bind(Reflection);
let inputDecoder;
Reflection.decode = (...handshake) => (inputDecoder ??= decode(...handshake));
const ignore = () => undefined;
registerSerializer(
  "schema",
  class {
    handshake = ignore;
    setState = ignore;
    getState = ignore;
    patch = ignore;
    teardown = ignore;
  },
);

// Each bot is left waiting to move, on a timer that must not outlive its table.
const { guest } = await testServer({ botPaceMs: 3_600_000 });
const opened = [];

/** Sequence is the cheapest to play, and has the rest. */
function gameOf(number) {
  return GAMES[number % (2 * GAMES.length)]?.name ?? "sequence";
}

async function visit(number, host, watcher) {
  const game = gameOf(number);
  const id = await host.create({ game, ...(game === "arena" && { options: { fillWithBots: false } }) });
  const inside = matchMaker.getLocalRoomById(id);
  // A drop would hold the room for half a minute.
  const allowReconnection = inside.allowReconnection.bind(inside);
  inside.allowReconnection = (client) => allowReconnection(client, 0.01);
  const room = await host.join(id);
  await room.request("sit", { seat: 0 });
  await room.request("start");
  const move = game !== "arena" && chooseMove({ name: game, state: inside.state });
  if (game === "arena") room.connection.send(Uint8Array.of(Protocol.ROOM_INPUT_RELIABLE));
  else if (move && inside.state.asks.get("0")?.id === move.ask) await room.request("move", move);
  if (number % 3 === 0) await room.request("chat", { text: `Room ${number}` });
  if (number % 5 === 0) await room.request("voice", { type: "join" });
  if (number % 7 === 0) await (await watcher.join(id)).leave(number % 3 === 0);
  // Rooms end by being deleted, and tables also by falling asleep.
  if (game !== "arena" && number % 11 < 5) await room.request("putAway", { name: "Later" });
  else await host.call("DELETE", `/api/rooms/${id}`);
  await room.left;
  opened.push(new WeakRef(inside), new WeakRef(inside.state));
}

async function churn(count) {
  for (let first = 0; first < count; first += AT_ONCE) {
    const [host, watcher] = [await guest("Host"), await guest("Watcher")];
    const lobby = await watcher.joinLobby();
    await Promise.all(Array.from({ length: AT_ONCE }, (_, index) => visit(first + index, host, watcher)));
    await lobby.leave();
  }
  await until(() => matchMaker.stats.local.roomCount === 1);
  forgetRates();
}

/** Without machine code, which grows for as long as V8 finds more to optimise. */
function liveBytes() {
  collectGarbage();
  const spaces = getHeapSpaceStatistics().filter(({ space_name }) => !/code|trusted/.test(space_name));
  return spaces.reduce((sum, { space_used_size }) => sum + space_used_size, 0);
}

/** Finalisers run between collections and let go of more, so it collects until nothing more goes. */
async function settledHeap() {
  let bytes = Infinity;
  function unsettled() {
    const before = bytes;
    bytes = liveBytes();
    // The last one or two may still be in a cache.
    const held = opened.filter((each) => each.deref()).length > 4;
    return { held, shrinking: before - bytes > 20_000 };
  }
  await expect.poll(unsettled, { interval: 300 }).toEqual({ held: false, shrinking: false });
  opened.length = 0;
  const { subscriptions, keys, timeouts } = matchMaker.presence;
  return {
    bytes: liveBytes(),
    listeners: subscriptions.eventNames().flatMap((topic) => subscriptions.listeners(topic)).length,
    keys: Object.keys({ ...keys, ...timeouts }).length,
  };
}

test("opening, playing in and closing 1,000 rooms leaves no room, listener or key, and little heap", async ({
  annotate,
}) => {
  await churn(WARM_UP_ROOMS);
  const { bytes: before, ...countsBefore } = await settledHeap();
  await churn(ROOMS);
  const { bytes: after, ...countsAfter } = await settledHeap();
  await annotate(`${before} bytes before, and ${after} after`);
  expect(countsAfter).toEqual(countsBefore);
  expect((after - before) / ROOMS).toBeLessThan(MOST_BYTES_PER_ROOM);
});
