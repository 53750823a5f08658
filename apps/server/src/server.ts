import { once } from "node:events";
import { createServer, type IncomingMessage, type Server as HttpServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import type { AddressInfo } from "node:net";
import { Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { type Designs, Directory } from "@wardroom/rooms";
import { destination, type Logger, pino } from "pino";
import { WebSocket } from "ws";
import { openAccounts } from "./accounts/accounts.ts";
import type { Policy } from "./accounts/policy.ts";
import { openBots } from "./bots.ts";
import { openCompiler } from "./designs/compiler.ts";
import { Library } from "./designs/library.ts";
import { openTrials } from "./designs/trials.ts";
import { openEnquiries } from "./enquiries.ts";
import { GuardedSocket } from "./guarded-socket.ts";
import { createApp } from "./http/app.ts";
import type { IceSettings } from "./ice-servers.ts";
import { type Links, linksFor } from "./links.ts";
import { Puzzles } from "./puzzles/puzzles.ts";
import { openSetter } from "./puzzles/setter.ts";
import { servicesFrom, type Tuning } from "./services.ts";
import { openDataFolder } from "./storage/data-folder.ts";
import { flushDatabase, openDatabase } from "./storage/database.ts";
import { designStore } from "./storage/designs.ts";
import { puzzleStore } from "./storage/puzzles.ts";
import type { Tls } from "./tls.ts";
import { DEFAULT_LIST, openWordLists } from "./word-lists/index.ts";
import { BUILT_WORKERS } from "./workers.ts";

/** Room for a WebRTC offer, which Colyseus's 4 kB is not. */
const MAX_MESSAGE_BYTES = 16 * 1024;
/** `/process/room?sessionId=…`, as a seat reservation gives it. */
const ROOM_SOCKET_PATH = /^\/[\w-]+\/[\w-]+\?/;

export interface Settings extends Policy, Tuning, IceSettings {
  /** Every interface if there is none. */
  host?: string;
  port: number;
  data: string;
  publicUrl?: string;
  /** With it, the port speaks only HTTPS and secure WebSockets. */
  tls?: Tls;
  /** The URL of the built workers' folder, for a server that runs from its source. */
  workers?: string;
  /** The built page, likewise. */
  pageFolder?: string;
  /** Whether the default word graph is made in the background from the start, or only when it is wanted. */
  warmUp?: boolean;
  /** What says which day's puzzle it is, if not this computer's clock. */
  now?: () => Date;
}

export interface RunningServer {
  links: Links;
  dataFolder: string;
  close(): Promise<void>;
}

/** Colyseus's matchmaker is a module's state, so a process holds one server at a time. */
export async function startServer(
  settings: Settings,
  log: Logger = pino(destination(2)),
): Promise<RunningServer> {
  // Colyseus reads this when a client reconnects, and Node 20 lacks it.
  if (!("WebSocket" in globalThis)) Object.assign(globalThis, { WebSocket });

  const folder = openDataFolder(settings.data);
  const db = await openDatabase(folder.databaseFile);
  const accounts = openAccounts(db, folder.secret, settings);

  const http = settings.tls ? createSecureServer(settings.tls) : createServer();
  const transport = new WebSocketTransport({
    server: http,
    WebSocket: GuardedSocket,
    maxPayload: MAX_MESSAGE_BYTES,
    verifyClient: ({ req }: { req: IncomingMessage }) => ROOM_SOCKET_PATH.test(req.url ?? ""),
  });
  // What Colyseus logs is nearly all clients' bad frames, which must not be able to flood the log.
  const logger = log.child({ from: "colyseus" }, { level: "fatal" });
  const colyseus = new Server({ transport, logger, greet: false, gracefullyShutdown: false });
  const { workers = BUILT_WORKERS, now = (): Date => new Date() } = settings;
  const { databaseFile } = folder;
  const flush = (): Promise<void> => flushDatabase(databaseFile);
  const bots = openBots(workers);
  const enquiries = openEnquiries(workers);
  const wordLists = openWordLists(folder.path, workers, log);
  const compiler = openCompiler(workers);
  const trials = openTrials(workers, { compiler, wordLists }, log);
  const library = new Library(designStore(db, flush), compiler);
  const designs: Designs = { find: (id) => library.find(id), compile: (files) => compiler.compile(files) };
  const directory = new Directory(
    colyseus,
    servicesFrom({ db, databaseFile, accounts, bots, enquiries, designs, wordLists, log }, settings),
  );
  const setter = openSetter(workers);
  const puzzles = new Puzzles({ store: puzzleStore(db, flush), setter, wordLists, designs, directory, now });

  async function close(): Promise<void> {
    accounts.close();
    await colyseus.gracefullyShutdown(false);
    http.closeAllConnections();
    await Promise.all([bots, enquiries, trials, compiler, setter, wordLists].map((part) => part.close()));
    await db.destroy();
  }

  await listen(colyseus, http, settings).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  // Whoever first needs the list tries again, and is told of a failure.
  if (settings.warmUp) wordLists.find(DEFAULT_LIST).catch(() => undefined);
  const links = (): Links =>
    linksFor({ ...(http.address() as AddressInfo), secure: settings.tls !== undefined }, settings.publicUrl);
  // Colyseus's own routes let anyone create any room, so ours take their place.
  http
    .removeAllListeners("request")
    .on(
      "request",
      createApp(
        { db, flush, accounts, directory, library, trials, puzzles, wordLists, links },
        log,
        settings.pageFolder,
      ),
    );
  return { links: links(), dataFolder: folder.path, close };
}

async function listen(colyseus: Server, http: HttpServer, { host, port }: Settings): Promise<void> {
  try {
    // Colyseus never rejects when listening fails. `once` does.
    await Promise.all([once(http, "listening"), colyseus.listen(port, host)]);
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const reasons: Record<string, string> = {
      EADDRINUSE: `Port ${port} is already in use. Stop the program that has it, or choose another with --port.`,
      EACCES: `You are not allowed to use port ${port}. Choose one above 1023 with --port.`,
    };
    throw new Error(reasons[code ?? ""] ?? `Cannot listen on ${host ?? "this computer"}: ${message}`, {
      cause,
    });
  }
}
