import { fileURLToPath } from "node:url";
import { Refusal } from "@wardroom/rooms";
import express, { type Express } from "express";
import expressStaticGzip from "express-static-gzip";
import helmet from "helmet";
import type { Logger } from "pino";
import { api, type ApiParts } from "./api.ts";
import { answerErrors } from "./errors.ts";

/** The build puts the page beside the server. */
const PAGE_FOLDER = fileURLToPath(new URL("../client", import.meta.url));
const PAGE_ROUTES = ["/", "/rooms/:id", "/workshop", "/workshop/:id"];

/** Helmet's defaults, less those that break or raise warnings over the plain HTTP of a LAN. */
const securityHeaders = helmet({
  contentSecurityPolicy: {
    directives: {
      fontSrc: ["'self'"],
      styleSrc: ["'self'"],
      frameAncestors: ["'none'"],
      upgradeInsecureRequests: null,
    },
  },
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  strictTransportSecurity: false,
  xFrameOptions: { action: "deny" },
  // With `no-referrer`, browsers may send a null origin to our own API.
  referrerPolicy: { policy: "same-origin" },
});

export function createApp(parts: ApiParts, log: Logger, pageFolder = PAGE_FOLDER): Express {
  return express()
    .use(securityHeaders)
    .get("/healthz", (_request, response) => response.json({ status: "ready" }))
    .use("/api", api(parts))
    .use(
      "/assets",
      expressStaticGzip(`${pageFolder}/assets`, { serveStatic: { immutable: true, maxAge: "1y" } }),
    )
    .get(PAGE_ROUTES, (_request, response) => response.sendFile("index.html", { root: pageFolder }))
    .use(() => {
      throw new Refusal("not_found", "There is nothing at this address.");
    })
    .use(answerErrors(log));
}
