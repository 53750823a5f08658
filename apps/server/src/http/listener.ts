import { once } from "node:events";
import { createServer, type IncomingMessage, type Server as HttpServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { HeadCount, type RefusalCode } from "@wardroom/rooms";
import { GuardedSocket } from "../guarded-socket.ts";
import { PEOPLE_PER_ADDRESS, type Settings } from "../settings.ts";
import { httpRefusals } from "./errors.ts";
import type { Site } from "./site.ts";
import { refuseUnreadable } from "./unreadable.ts";

/** Room for a WebRTC offer, which Colyseus's 4 kB is not. */
const MAX_MESSAGE_BYTES = 16 * 1024;
const SOCKETS_PER_PERSON = 4;
/** `/process/room?sessionId=…`, as a seat reservation gives it, after whatever path a proxy has left on. */
const ROOM_SOCKET_PATH = /^(\/[\w.~-]+)*\/[\w-]+\/[\w-]+\?/;
const PATIENCE = { headersTimeout: 15_000, requestTimeout: 60_000, connectionsCheckingInterval: 5000 };
/** For an answer that is not being read, such as a download. A trial may be silent for a minute. */
const SILENCE_MS = 120_000;

type Verdict = (accepted: boolean, status?: number, body?: string, headers?: Record<string, string>) => void;

/** The one port, for HTTP and for the rooms' sockets. */
export function createListener(settings: Settings): HttpServer {
  const http = settings.tls ? createSecureServer({ ...settings.tls, ...PATIENCE }) : createServer(PATIENCE);
  http.setTimeout(SILENCE_MS).on("clientError", refuseUnreadable);
  // Node would answer an unknown `Expect` with a bare 417. Ignoring it is allowed too.
  http.on("checkExpectation", (request, response) => http.emit("request", request, response));
  return http;
}

class GuardedTransport extends WebSocketTransport {
  protected override onConnection(
    ...connection: Parameters<WebSocketTransport["onConnection"]>
  ): Promise<void> {
    const [socket, request] = connection;
    if (socket instanceof GuardedSocket) socket.stream = request.socket;
    return super.onConnection(...connection);
  }
}

/** Takes the sockets of a port that is listening already. */
export function attachTransport(http: HttpServer, settings: Settings, site: Site): WebSocketTransport {
  const sockets = new HeadCount(SOCKETS_PER_PERSON * (settings.peoplePerAddress ?? PEOPLE_PER_ADDRESS));

  function verifyClient({ req }: { req: IncomingMessage }, answer: Verdict): void {
    function refuse(status: number, error: RefusalCode, message: string): void {
      httpRefusals.publish(error);
      answer(false, status, JSON.stringify({ error, message }), { "Content-Type": "application/json" });
    }
    if (!ROOM_SOCKET_PATH.test(req.url ?? ""))
      return refuse(401, "unauthorized", "A socket needs a seat reservation.");
    // A socket is let in by its reservation and never by a cookie, so this is only a second lock.
    if (!site.socketsGoElsewhere && !site.isOwnOrigin(req))
      return refuse(403, "forbidden", "This came from another site.");
    if (!sockets.admit(site.addressOf(req), req.socket))
      return refuse(429, "too_many", `Your network has ${sockets.most} connections open already.`);
    answer(true);
  }

  const options = { noServer: true, WebSocket: GuardedSocket, maxPayload: MAX_MESSAGE_BYTES, verifyClient };
  return new GuardedTransport(options).attachToServer(http);
}

export async function listen(http: HttpServer, { host, port }: Settings): Promise<void> {
  try {
    await once(http.listen(port, host), "listening");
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
