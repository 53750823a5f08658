import { type Directory, Refusal } from "@wardroom/rooms";
import express, { type Request, Router } from "express";
import type { Accounts } from "../accounts/accounts.ts";
import type { Library } from "../designs/library.ts";
import type { Trials } from "../designs/trials.ts";
import type { Links } from "../links.ts";
import type { Puzzles } from "../puzzles/puzzles.ts";
import type { Database } from "../storage/database.ts";
import type { WordLists } from "../word-lists/index.ts";
import { accountRoutes } from "./account-routes.ts";
import { adminRoutes } from "./admin-routes.ts";
import { designRoutes } from "./design-routes.ts";
import { lobbyRoutes } from "./lobby-routes.ts";
import { puzzleRoutes } from "./puzzle-routes.ts";
import { recordRoutes } from "./record-routes.ts";
import { roomRoutes } from "./room-routes.ts";

const MAX_BODY = "16kb";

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
}

/** A browser names the page that a request comes from. Other clients send no origin, and hold no cookie. */
function checkOrigin(request: Request, shareLink: string | undefined): void {
  const { origin, host } = request.headers;
  if (origin === undefined || origin === shareLink) return;
  if (URL.canParse(origin) && new URL(origin).host === host) return;
  throw new Refusal("forbidden", "This request came from another site. Behind a proxy, set --public-url.");
}

export function api(parts: ApiParts): Router {
  const { accounts, library, trials, puzzles, wordLists, links } = parts;
  return Router()
    .use((request, response, next) => {
      checkOrigin(request, links().share);
      response.set("Cache-Control", "no-store");
      next();
    })
    .get("/word-lists", async (_request, response) => {
      response.json(await wordLists.names());
    })
    .use(designRoutes(accounts, library, trials))
    .use(express.json({ limit: MAX_BODY }))
    .use(
      accountRoutes(accounts, links),
      roomRoutes(parts),
      lobbyRoutes(parts),
      puzzleRoutes(accounts, puzzles),
    )
    .use(recordRoutes(parts), adminRoutes(parts));
}
