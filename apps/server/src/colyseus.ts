import type { Server as HttpServer } from "node:http";
import { matchMaker, Server } from "@colyseus/core";
import type { Logger } from "pino";
import type { Membership } from "./cluster/membership.ts";
import { attachTransport } from "./http/listener.ts";
import type { Site } from "./http/site.ts";
import type { Links } from "./links.ts";
import type { Settings } from "./settings.ts";

interface Parts {
  http: HttpServer;
  site: Site;
  cluster: Membership;
  links: () => Links;
  log: Logger;
}

/** Colyseus on our own listener, which must be listening. */
export function openColyseus({ http, site, cluster, links, log }: Parts, settings: Settings): Server {
  const transport = attachTransport(http, settings, site);
  return new Server({
    ...{ transport, greet: false, gracefullyShutdown: false, ...cluster.colyseus },
    // What Colyseus logs is nearly all clients' bad frames, which must not be able to flood the log.
    logger: log.child({ from: "colyseus" }, { level: "fatal" }),
    publicAddress:
      settings.redisUrl && (settings.processUrl || links().share || links().local).replace(/^\w+:\/\//, ""),
    selectProcessIdToCreateRoom: () => Promise.resolve(matchMaker.processId),
  });
}
