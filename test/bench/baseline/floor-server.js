// The floor: a bare `ws` server that sends each client so many bytes so often, and does nothing else.
import { createServer } from "node:http";
import { WebSocketServer } from "ws";
import { timed } from "./timing.js";

const ROOM_SIZE = 12;
const [bytes, patchHz] = process.argv.slice(2).map(Number);
const patch = Buffer.alloc(bytes);
const http = createServer();

function run(room) {
  const tick = timed(() => {
    for (const socket of room) socket.send(patch, { binary: true });
  });
  setTimeout(() => setInterval(tick, 1000 / patchHz), (Math.random() * 1000) / patchHz);
}

const arriving = [];
new WebSocketServer({ server: http, perMessageDeflate: false }).on("connection", (socket) => {
  socket.on("error", () => undefined).on("message", () => undefined);
  if (arriving.push(socket) === ROOM_SIZE) run(arriving.splice(0));
});
http.listen(0, "127.0.0.1", () => process.send(http.address().port));
