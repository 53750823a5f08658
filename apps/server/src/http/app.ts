import { Refusal } from "@wardroom/rooms";
import express, { type Express, type RequestHandler, Router } from "express";
import expressStaticGzip from "express-static-gzip";
import helmet from "helmet";
import type { Logger } from "pino";
import { api, type ApiParts } from "./api.ts";
import { answerErrors } from "./errors.ts";
import type { Pages } from "./pages.ts";
import type { Site } from "./site.ts";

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

export interface AppParts extends ApiParts {
  pages: Pages;
  /** Why a load balancer should send nobody here. */
  unreadiness: () => Refusal | undefined;
}

/** Helmet's defaults, less those that break or raise warnings over the plain HTTP of a LAN. */
function securityHeaders({ socketsGoElsewhere }: Site): RequestHandler {
  const connectSrc = ["'self'", ...(socketsGoElsewhere ? ["ws:", "wss:"] : [])];
  return helmet({
    contentSecurityPolicy: { directives: { ...POLICY, connectSrc, frameAncestors: ["'none'"] } },
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    strictTransportSecurity: false,
    xFrameOptions: { action: "deny" },
    // With `no-referrer`, browsers may send a null origin to our own API.
    referrerPolicy: { policy: "same-origin" },
  });
}

/** For the bare puzzle alone. It has nothing that a click could be tricked into doing. */
const mayBeFramed: RequestHandler[] = [
  helmet.contentSecurityPolicy({ directives: { ...POLICY, frameAncestors: ["*"] } }),
  helmet.crossOriginResourcePolicy({ policy: "cross-origin" }),
  (_request, response, next) => {
    response.removeHeader("X-Frame-Options");
    next();
  },
];

function nothingHere(): never {
  throw new Refusal("not_found", "There is nothing at this address.");
}

function routes(parts: AppParts): Router {
  const { folder, index, embed } = parts.pages;
  const page =
    (html: string): RequestHandler =>
    (_request, response) =>
      response.set("Cache-Control", "no-cache").send(html);
  return Router()
    .get("/livez", (_request, response) => response.json({ status: "alive" }))
    .get("/healthz", (_request, response, next) => {
      const reason = parts.unreadiness();
      return reason ? next(reason) : response.json({ status: "ready" });
    })
    .use("/api", api(parts), nothingHere)
    .use("/assets", expressStaticGzip(`${folder}/assets`, { serveStatic: { immutable: true, maxAge: "1y" } }))
    .get(APP_FILES, express.static(folder, { maxAge: "1d" }))
    .get(PAGE_ROUTES, page(index))
    .get("/embed/puzzles/:id", ...mayBeFramed, page(embed));
}

export function createApp(parts: AppParts, log: Logger): Express {
  const { site } = parts;
  const everything = routes(parts);
  return (
    express()
      .set("trust proxy", site.isProxy)
      .use(securityHeaders(site), (_request, response, next) => {
        response.locals.basePath = site.basePath;
        next();
      })
      // A proxy may take the path off or leave it on.
      .use(site.basePath || "/", everything)
      .use(everything)
      .use((request, response) => {
        // A browser that was sent to a wrong address gets the page, which says so and leads on.
        if (request.accepts("json", "html") !== "html") nothingHere();
        response.status(404).set("Cache-Control", "no-cache").send(parts.pages.index);
      })
      .use(answerErrors(log))
  );
}
