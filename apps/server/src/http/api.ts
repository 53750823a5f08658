import { type Directory, Refusal } from "@wardroom/rooms";
import express, { Router } from "express";
import type { Accounts } from "../accounts/accounts.ts";
import type { Library } from "../designs/library.ts";
import type { Trials } from "../designs/trials.ts";
import type { Links } from "../links.ts";
import type { Puzzles } from "../puzzles/puzzles.ts";
import type { Database } from "../storage/database.ts";
import type { WordLists } from "../word-lists/index.ts";
import { accountRoutes } from "./account-routes.ts";
import { adminRoutes } from "./admin-routes.ts";
import { addressOf } from "./caller.ts";
import { designRoutes } from "./design-routes.ts";
import { lobbyRoutes } from "./lobby-routes.ts";
import { refuseDeepBody, refuseNul } from "./plain-input.ts";
import { puzzleRoutes } from "./puzzle-routes.ts";
import { limitPerMinute } from "./rate-limit.ts";
import { recordRoutes } from "./record-routes.ts";
import { roomRoutes } from "./room-routes.ts";
import type { Site } from "./site.ts";

const MAX_BODY = "16kb";
/** These need no sign-in, so only an address can be counted. */
const OPEN_PATHS = ["/session", "/notice", "/word-lists"];
const OPEN_REQUESTS_PER_PERSON = 120;

export interface ApiParts {
  db: Database;
  /** Resolves once what has been committed is on the disk. */
  flush: () => Promise<void>;
  accounts: Accounts;
  directory: Directory;
  library: Library;
  trials: Trials;
  puzzles: Puzzles;
  wordLists: WordLists;
  links: () => Links;
  site: Site;
  peoplePerAddress: number;
  outage: () => Refusal | undefined;
  isCurrentPage: (page: string) => boolean;
}

export function api(parts: ApiParts): Router {
  const { accounts, library, trials, puzzles, wordLists, site, outage, isCurrentPage } = parts;
  return (
    Router()
      .use((request, response, next) => {
        response.set("Cache-Control", "no-store");
        if (!site.isOwnOrigin(request))
          throw new Refusal(
            "forbidden",
            "This request came from another site. Behind a proxy, set --public-url.",
          );
        response.locals.address = site.addressOf(request);
        next(outage());
      })
      .use(refuseNul)
      .use(OPEN_PATHS, async (request, _response, next) => {
        const most = OPEN_REQUESTS_PER_PERSON * parts.peoplePerAddress;
        await limitPerMinute(most, "requests from this address", addressOf(request));
        next();
      })
      // Every page keeps a connection, and so comes this way after a restart.
      .post(["/rooms/:id/join", "/lobby/join"], (request, _response, next) => {
        const page = request.get("Wardroom-Page");
        if (page && !isCurrentPage(page))
          throw new Refusal("outdated", "Wardroom has been updated. Reload the page.");
        next();
      })
      .get("/word-lists", async (_request, response) => {
        response.json(await wordLists.names());
      })
      .use(designRoutes(accounts, library, trials))
      .use(express.json({ limit: MAX_BODY }), refuseDeepBody)
      .use(accountRoutes(parts), roomRoutes(parts), lobbyRoutes(parts), puzzleRoutes(accounts, puzzles))
      .use(recordRoutes(parts), adminRoutes(parts))
  );
}
