import type { User } from "@wardroom/rooms/protocol";
import { type Request, Router } from "express";
import type { Accounts } from "../accounts/accounts.ts";
import type { Puzzles } from "../puzzles/puzzles.ts";
import { addressOf, callerOf } from "./caller.ts";
import { limitPerMinute } from "./rate-limit.ts";

const LOOKS_PER_ADDRESS = 600;
const ATTEMPTS_PER_ADDRESS = 120;
const NEW_PUZZLES_PER_USER = 20;
/** By address too, because a new guest costs nothing. */
const NEW_PUZZLES_PER_ADDRESS = 60;

export function puzzleRoutes(accounts: Accounts, puzzles: Puzzles): Router {
  /** A puzzle may be on anybody's blog, so its visitor needs no sign-in and is given no cookie. */
  async function visitor(request: Request, limit: number, action: string): Promise<User | undefined> {
    await limitPerMinute(limit, action, addressOf(request));
    return (await accounts.identify(request.headers, { renew: false }))?.identity.user;
  }
  const looker = (request: Request): Promise<User | undefined> =>
    visitor(request, LOOKS_PER_ADDRESS, "requests for puzzles");

  return Router()
    .get("/puzzles/:id", async (request, response) => {
      response.json(await puzzles.show(request.params.id, await looker(request)));
    })

    .get("/puzzles/:id/scores", async (request, response) => {
      response.json(await puzzles.scores(request.params.id, await looker(request)));
    })

    .post("/puzzles/:id/attempts", async (request, response) => {
      const user = await visitor(request, ATTEMPTS_PER_ADDRESS, "attempts");
      response.json(await puzzles.attempt(request.params.id, request.body, user));
    })

    .post("/puzzles", async (request, response) => {
      const { user } = await callerOf(accounts, request, response);
      await limitPerMinute(NEW_PUZZLES_PER_USER, "new puzzles", user.id);
      await limitPerMinute(NEW_PUZZLES_PER_ADDRESS, "new puzzles", addressOf(request));
      response.json(await puzzles.share(user, request.body));
    });
}
