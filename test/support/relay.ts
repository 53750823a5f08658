import { once } from "node:events";
import { connect, createServer } from "node:net";
import { between, seededRandom } from "@wardroom/physics";

/**
 * A slow link on loopback: each chunk is held for half the round trip, give or take the jitter, and kept in order.
 * `stallShare` of them are held for `stallMs` more and keep the rest waiting, as a packet that TCP sends again does.
 */
export async function openRelay(serverUrl, link = {}) {
  const { roundTripMs = 150, jitterMs = 15, stallShare = 0, stallMs = 200, seed = 1 } = link;
  let stalls = 0;
  const random = seededRandom(seed);
  const sockets = new Set();

  function forward(from, to) {
    const queue = [];
    function deliver() {
      while (queue[0]?.dueAtMs <= performance.now()) queue.shift().act();
      if (queue.length > 0) setTimeout(deliver, Math.max(0, queue[0].dueAtMs - performance.now()));
    }
    function later(act) {
      const stalled = Number(random() < stallShare);
      stalls += stalled;
      const heldMs = roundTripMs / 2 + between(random, -jitterMs, jitterMs) + stalled * stallMs;
      const dueAtMs = performance.now() + heldMs;
      if (queue.push({ dueAtMs, act }) === 1) deliver();
    }
    sockets.add(from.setNoDelay());
    from.on("data", (chunk) => later(() => to.write(chunk)));
    from.on("error", () => to.destroy());
    from.on("close", () => {
      sockets.delete(from);
      later(() => to.end());
    });
  }

  const relay = createServer((client) => {
    const server = connect(Number(new URL(serverUrl).port), "127.0.0.1");
    forward(client, server);
    forward(server, client);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");

  function cut() {
    for (const socket of sockets) socket.destroy();
  }

  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    stalls: () => stalls,
    /** Drops every connection, as a lost signal does. New ones still pass. */
    cut,
    /** Carries nothing more, and closes nothing, as a peer that has frozen. */
    freeze() {
      for (const socket of sockets) socket.pause();
    },
    close() {
      cut();
      relay.close();
    },
  };
}
