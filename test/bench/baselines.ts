import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import { TICK_HZ } from "@wardroom/physics";
import { WebSocket } from "ws";
import { script } from "./baseline/scene.js";
import { rounded } from "./figures.ts";
import { SEATS } from "./full-room.ts";
import { costsOf, Probe, probeArguments } from "./probed.ts";

const WARM_UP_MS = 4000;
/** CPU for each room falls with load. At 8 rooms the plain build uses about the share of a core that 25 of ours do. */
const PLAIN_ROOMS = 8;
const PLAIN_INPUT_HZ = 60;
/** WebSocket's framing of a patch, and of an input. */
const FRAMING_BYTES = { down: 4, up: 6 };

/** Spreads the sends evenly over the period, as independent players' would be. */
function drive(senders, hz) {
  const order = senders.toSorted(() => Math.random() - 0.5);
  const startedAtMs = performance.now();
  let sent = 0;
  return setInterval(() => {
    const seconds = (performance.now() - startedAtMs) / 1000;
    const due = Math.floor(seconds * hz * order.length);
    for (sent = Math.max(sent, due - 4 * order.length); sent < due; sent++)
      order[sent % order.length](seconds);
  }, 1);
}

/** `connect` gives a function for each client, which sends one input. */
async function measure({ file, args = [], rooms, seconds, inputHz, connect }) {
  const child = fork(new URL(`baseline/${file}`, import.meta.url), args, { execArgv: probeArguments() });
  const [port] = await once(child, "message");
  const probe = new Probe(child);
  const emptyHeap = await probe.ask("heap");
  const senders = [];
  for (let room = 0; room < rooms; room++) senders.push(...(await connect(`ws://127.0.0.1:${port}`)));
  const driver = drive(senders, inputHz);
  await sleep(WARM_UP_MS);
  const spent = await probe.during(() => sleep(seconds * 1000));
  const heapBytes = (await probe.ask("heap")) - emptyHeap;
  clearInterval(driver);
  child.disconnect();
  await once(child, "exit");
  return costsOf({ ...spent, heapBytes }, rooms, rooms * SEATS);
}

async function plainRoom(url) {
  const client = new Client(url);
  const rooms = [await client.create("arena", { seat: 0 })];
  for (let seat = 1; seat < SEATS; seat++) rooms.push(await client.joinById(rooms[0].roomId, { seat }));
  return rooms.map((room, seat) => {
    room.reconnection.enabled = false;
    room.onMessage("*", () => undefined);
    if (seat > 0) room.serializer.patch = () => undefined;
    return (seconds) => room.send("input", script(seat, seconds, {}));
  });
}

async function bareRoom(url, input) {
  const sockets = Array.from({ length: SEATS }, () => new WebSocket(url).on("error", () => undefined));
  await Promise.all(sockets.map((socket) => once(socket, "open")));
  return sockets.map((socket) => () => socket.send(input));
}

/** The arena as tutorials write it, and bare sockets that carry the traffic of Wardroom's own run. */
export async function besideBaselines(wardroom, seconds) {
  const { rooms, downBps, upBps, patchHz, cpuMsPerRoomSec } = wardroom;
  const plain = await measure({
    ...{ file: "plain-server.js", rooms: PLAIN_ROOMS, seconds },
    ...{ inputHz: PLAIN_INPUT_HZ, connect: plainRoom },
  });
  const input = Buffer.alloc(Math.round(upBps / TICK_HZ) - FRAMING_BYTES.up);
  const floor = await measure({
    ...{
      file: "floor-server.js",
      args: [Math.round(downBps / patchHz) - FRAMING_BYTES.down, patchHz].map(String),
    },
    ...{ rooms, seconds, inputHz: TICK_HZ, connect: (url) => bareRoom(url, input) },
  });
  return {
    ...wardroom,
    timesCheaperThanPlain: rounded(plain.cpuMsPerRoomSec / cpuMsPerRoomSec, 2),
    timesTheFloor: rounded(cpuMsPerRoomSec / floor.cpuMsPerRoomSec, 2),
    beside: { plain, floor },
  };
}
