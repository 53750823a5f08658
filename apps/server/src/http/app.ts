import { fileURLToPath } from "node:url";
import { Refusal } from "@wardroom/rooms";
import express, { type Express, type RequestHandler } from "express";
import expressStaticGzip from "express-static-gzip";
import helmet from "helmet";
import type { Logger } from "pino";
import { api, type ApiParts } from "./api.ts";
import { answerErrors } from "./errors.ts";

/** The build puts the page beside the server. */
const PAGE_FOLDER = fileURLToPath(new URL("../client", import.meta.url));
const PAGE_ROUTES = [
  "/",
  "/rooms/:id",
  "/workshop",
  "/workshop/:id",
  "/puzzles/:id",
  "/puzzles/from/:room",
  "/replay",
  "/players/:id",
  "/leaderboards",
  "/leaderboards/:game",
  "/admin",
];
/** What a browser installs the page from. */
const APP_FILES = ["/manifest.webmanifest", "/favicon.ico", "/icon-:size.png"];
const POLICY = { fontSrc: ["'self'"], styleSrc: ["'self'"], upgradeInsecureRequests: null };

/** Helmet's defaults, less those that break or raise warnings over the plain HTTP of a LAN. */
const securityHeaders = helmet({
  contentSecurityPolicy: { directives: { ...POLICY, frameAncestors: ["'none'"] } },
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  strictTransportSecurity: false,
  xFrameOptions: { action: "deny" },
  // With `no-referrer`, browsers may send a null origin to our own API.
  referrerPolicy: { policy: "same-origin" },
});

/** For the bare puzzle alone. It has nothing that a click could be tricked into doing. */
const mayBeFramed: RequestHandler[] = [
  helmet.contentSecurityPolicy({ directives: { ...POLICY, frameAncestors: ["*"] } }),
  helmet.crossOriginResourcePolicy({ policy: "cross-origin" }),
  (_request, response, next) => {
    response.removeHeader("X-Frame-Options");
    next();
  },
];

export function createApp(parts: ApiParts, log: Logger, pageFolder = PAGE_FOLDER): Express {
  return express()
    .use(securityHeaders)
    .get("/healthz", (_request, response) => response.json({ status: "ready" }))
    .use("/api", api(parts))
    .use(
      "/assets",
      expressStaticGzip(`${pageFolder}/assets`, { serveStatic: { immutable: true, maxAge: "1y" } }),
    )
    .get(APP_FILES, express.static(pageFolder, { maxAge: "1d" }))
    .get(PAGE_ROUTES, (_request, response) => response.sendFile("index.html", { root: pageFolder }))
    .get("/embed/puzzles/:id", ...mayBeFramed, (_request, response) =>
      response.sendFile("embed.html", { root: pageFolder }),
    )
    .use(() => {
      throw new Refusal("not_found", "There is nothing at this address.");
    })
    .use(answerErrors(log));
}
