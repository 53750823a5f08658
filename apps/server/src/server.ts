import type { AddressInfo } from "node:net";
import { matchMaker } from "@colyseus/core";
import { type Designs, Directory, Refusal } from "@wardroom/rooms";
import type { Logger } from "pino";
import { WebSocket } from "ws";
import { openAccounts } from "./accounts/accounts.ts";
import { type Membership, standAlone } from "./cluster/membership.ts";
import { keepWatch } from "./cluster/watch.ts";
import { openColyseus } from "./colyseus.ts";
import { Library } from "./designs/library.ts";
import { Health } from "./health.ts";
import { createApp } from "./http/app.ts";
import { createListener, listen } from "./http/listener.ts";
import { readPages } from "./http/pages.ts";
import { Site } from "./http/site.ts";
import { type Links, linksFor } from "./links.ts";
import { Puzzles } from "./puzzles/puzzles.ts";
import { servicesFrom } from "./services.ts";
import { PEOPLE_PER_ADDRESS, type Settings } from "./settings.ts";
import { designStore } from "./storage/designs.ts";
import { startExpiry } from "./expiry/expiry.ts";
import { puzzleStore } from "./storage/puzzles.ts";
import { openStorage } from "./storage/storage.ts";
import { openWorkforce } from "./workforce.ts";

/** After a restart, the first moments go to the pages that come back. */
const WARM_UP_AFTER_MS = 1500;

export interface RunningServer {
  links: Links;
  dataFolder: string;
  metricsUrl: string | undefined;
  /** Takes no new rooms, hands over those that can move, and waits for the matches until the deadline. */
  drain(deadline: AbortSignal): Promise<void>;
  close(): Promise<void>;
}

/** What has been opened, to be closed in the opposite order. */
type Closers = (() => unknown)[];

/** Colyseus's matchmaker is a module's state, so a process holds one server at a time. */
export async function startServer(settings: Settings, log: Logger): Promise<RunningServer> {
  // Colyseus reads this when a client reconnects, and Node 20 lacks it.
  if (!("WebSocket" in globalThis)) Object.assign(globalThis, { WebSocket });
  const closers: Closers = [];
  async function close(): Promise<void> {
    for (const closer of closers.splice(0).reverse()) await closer();
  }
  try {
    return { ...(await assemble(settings, log, closers)), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function joinCluster({ redisUrl }: Settings, log: Logger): Promise<Membership> {
  return redisUrl
    ? (await import("./cluster/redis-membership.ts")).RedisMembership.join(redisUrl, log)
    : standAlone();
}

async function assemble(
  settings: Settings,
  log: Logger,
  closers: Closers,
): Promise<Omit<RunningServer, "close">> {
  const site = new Site(settings);
  const pages = readPages(site.basePath, settings.pageFolder);
  const storage = await openStorage(settings);
  const { db, flush } = storage;
  closers.push(() => db.destroy());
  const workforce = openWorkforce(storage, log, settings.workers);
  closers.push(() => workforce.close());

  // Listening comes first, because in a cluster each room is listed with this process's address.
  const http = createListener(settings);
  await listen(http, settings);
  http.on("error", (error) => log.error({ err: error }, "A connection could not be accepted"));
  closers.push(() => http.close().closeAllConnections());
  const links = (): Links =>
    linksFor({ ...(http.address() as AddressInfo), secure: settings.tls !== undefined }, settings.publicUrl);
  http.on("request", (_request, response) => response.writeHead(503).end());

  const cluster = await joinCluster(settings, log);
  const colyseus = openColyseus({ http, site, cluster, links, log }, settings);
  closers.push(() => colyseus.gracefullyShutdown(false));

  const health = new Health(log);
  const outage = (): Refusal | undefined => health.outage();
  const accounts = openAccounts(storage, settings, outage);
  closers.push(() => accounts.close());
  const { compiler, wordLists, trials, setter } = workforce;
  const library = new Library(designStore(db, flush), compiler);
  const designs: Designs = { find: (id) => library.find(id), compile: (files) => compiler.compile(files) };
  const services = servicesFrom({ storage, workforce, accounts, designs, cluster, outage, log }, settings);
  const directory = new Directory(colyseus, services);
  const { now = (): Date => new Date() } = settings;
  const puzzles = new Puzzles({ store: puzzleStore(db, flush), setter, wordLists, designs, directory, now });
  // Not `colyseus.listen`, whose routes would let anyone create any room.
  await matchMaker.accept();
  await directory.takeRooms();

  const { quarters } = directory;
  closers.push(
    () => cluster.leave(),
    () => health.close(),
  );
  await keepWatch({ health, cluster, storage, quarters, services, page: pages.build });
  closers.push(startExpiry({ storage, cluster, outage, log }, settings));

  let draining = false;
  const unreadiness = (): Refusal | undefined =>
    draining ? new Refusal("unavailable", "This process is stopping.") : outage();
  const { metricsPort: port, metricsHost: host = "127.0.0.1" } = settings;
  const metrics =
    port === undefined
      ? undefined
      : await (await import("./metrics.ts")).serveMetrics({ host, port }, quarters, () => !unreadiness());
  closers.push(() => metrics?.close());

  const isCurrentPage = (page: string): boolean => page === pages.build || cluster.isNewerPage(page);
  const parts = { db, flush, accounts, directory, library, trials, puzzles, wordLists, links };
  const { peoplePerAddress = PEOPLE_PER_ADDRESS } = settings;
  const app = createApp({ ...parts, site, pages, outage, unreadiness, isCurrentPage, peoplePerAddress }, log);
  http.removeAllListeners("request").on("request", app);
  const warming = settings.warmUp ? setTimeout(() => wordLists.warmUp(), WARM_UP_AFTER_MS) : undefined;
  closers.push(() => clearTimeout(warming));

  return {
    links: links(),
    dataFolder: storage.folder,
    metricsUrl: metrics?.url,
    drain(deadline) {
      draining = true;
      return directory.drain(deadline);
    },
  };
}
