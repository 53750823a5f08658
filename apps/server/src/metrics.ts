import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Quarters, type RequestMeasure, requestMeasures, tickMeasures } from "@wardroom/rooms";
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import { httpRefusals } from "./http/errors.ts";

export interface Metrics {
  url: string;
  close(): void;
}

function gauges(registry: Registry, { rooms }: Quarters, isReady: () => boolean): void {
  const registers = [registry];
  const byGame = (name: string, help: string, count: (clients: number) => number): Gauge =>
    new Gauge({
      ...{ name, help, registers, labelNames: ["game"] },
      collect() {
        this.reset();
        for (const { roomName, clients } of rooms) this.inc({ game: roomName }, count(clients.length));
      },
    });
  byGame("wardroom_rooms", "Rooms that are awake on this process", () => 1);
  byGame("wardroom_clients", "Connections to them", (clients) => clients);
  new Gauge({
    ...{ name: "wardroom_ready", help: "1 while /healthz answers 200", registers },
    collect() {
      this.set(Number(isReady()));
    },
  });
}

/** On a port of their own, so that no proxy's rule is needed to keep them private. */
export async function serveMetrics(
  { host, port }: { host: string; port: number },
  quarters: Quarters,
  isReady: () => boolean,
): Promise<Metrics> {
  const registry = new Registry();
  const registers = [registry];
  // The event loop's lag is among these.
  collectDefaultMetrics({ register: registry });
  gauges(registry, quarters, isReady);
  const ticks = new Histogram({
    ...{ name: "wardroom_tick_seconds", help: "One arena's tick, with its patch", registers },
    buckets: [0.00025, 0.0005, 0.001, 0.002, 0.005, 0.01, 0.033],
  });
  const moves = new Histogram({
    ...{ name: "wardroom_move_seconds", help: "From a move's arrival to its acknowledgement", registers },
    buckets: [0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.5, 2],
  });
  const refusals = new Counter({
    ...{ name: "wardroom_refusals_total", help: "Requests that were turned down", registers },
    labelNames: ["via", "error"],
  });

  const onTick = (ms: unknown): void => ticks.observe(Number(ms) / 1000);
  const onHttpRefusal = (error: unknown): void => refusals.inc({ via: "http", error: String(error) });
  function onRequest(message: unknown): void {
    const { name, ms, refused } = message as RequestMeasure;
    if (refused) refusals.inc({ via: "room", error: refused });
    else if (name === "move") moves.observe(ms / 1000);
  }
  const listeners = [
    [tickMeasures, onTick],
    [requestMeasures, onRequest],
    [httpRefusals, onHttpRefusal],
  ] as const;
  for (const [channel, listener] of listeners) channel.subscribe(listener);

  const http = createServer((request, response) => {
    if (request.url !== "/metrics") response.writeHead(404).end();
    else
      void registry
        .metrics()
        .then((text) => response.setHeader("Content-Type", registry.contentType).end(text));
  });
  await once(http.listen(port, host), "listening").catch((cause: Error) => {
    throw new Error(`Cannot serve metrics on port ${port}: ${cause.message}`, { cause });
  });
  return {
    url: `http://${host}:${(http.address() as AddressInfo).port}/metrics`,
    close() {
      for (const [channel, listener] of listeners) channel.unsubscribe(listener);
      http.close().closeAllConnections();
    },
  };
}
