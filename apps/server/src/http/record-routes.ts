import { pipeline } from "node:stream/promises";
import { gameNamed, parse, Refusal } from "@wardroom/rooms";
import type { Profile, User } from "@wardroom/rooms/protocol";
import { type Request, type Response, Router } from "express";
import { z } from "zod";
import { anyPassword } from "../accounts/passwords.ts";
import { type UserRecord, userWithId } from "../accounts/users.ts";
import { dataOf } from "../records/download.ts";
import { finishedGames } from "../records/finished-games.ts";
import { leaderboard, ratingsOf } from "../records/leaderboards.ts";
import { pageOf, pageQuery } from "../records/paging.ts";
import { limitAddress } from "./account-routes.ts";
import type { ApiParts } from "./api.ts";
import { callerOf, setCookies } from "./caller.ts";
import { limitPerMinute, oneAtATime } from "./rate-limit.ts";

const LOOKS_PER_USER = 240;
const DOWNLOADS_PER_USER = 5;
const DELETIONS_PER_USER = 10;
const DOWNLOAD_MS = 600_000;

const gamesQuery = pageQuery.extend({ game: z.string("Name one game.").optional() });
const deleteRequest = z.object({ password: anyPassword }, "Send your password as JSON.");

/** Only letters and digits of a name are safe on every file system. */
function fileNameFor({ name }: User): string {
  return `${["wardroom", ...(name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])].join("-")}.json`;
}

export function recordRoutes({ db, flush, accounts }: ApiParts): Router {
  async function caller(request: Request, response: Response, limit: number, action: string): Promise<User> {
    const { user } = await callerOf(accounts, request, response);
    await limitPerMinute(limit, action, user.id);
    return user;
  }
  const viewer = (request: Request, response: Response): Promise<User> =>
    caller(request, response, LOOKS_PER_USER, "requests for records");

  async function player(id: string): Promise<UserRecord> {
    const user = await userWithId(db, id);
    if (!user) throw new Refusal("not_found", "That account has been deleted, or the link is wrong.");
    return user;
  }

  return Router()
    .get("/players/:id", async (request, response) => {
      await viewer(request, response);
      const { id, name, role, createdAt } = await player(request.params.id);
      const profile: Profile = {
        user: { id, name },
        guest: role === "guest",
        sinceMs: new Date(createdAt).getTime(),
        ratings: await ratingsOf(db, id),
      };
      response.json(profile);
    })

    .get("/players/:id/games", async (request, response) => {
      const { id: viewerId } = await viewer(request, response);
      const { page, game } = parse(gamesQuery, request.query);
      const wanted = {
        userId: (await player(request.params.id)).id,
        viewerId,
        game: game && gameNamed(game).name,
      };
      response.json(await pageOf(page, (limit, offset) => finishedGames(db, { ...wanted, limit, offset })));
    })

    .get("/leaderboards/:game", async (request, response) => {
      const { id } = await viewer(request, response);
      const { page } = parse(pageQuery, request.query);
      response.json(await leaderboard(db, gameNamed(request.params.game).name, page, id));
    })

    .get("/account/data", async (request, response) => {
      const user = await player((await caller(request, response, DOWNLOADS_PER_USER, "downloads")).id);
      await oneAtATime("download", user.id, DOWNLOAD_MS, () =>
        pipeline(dataOf(db, user), response.attachment(fileNameFor(user))).catch(
          (error: NodeJS.ErrnoException) => {
            // They may cancel it.
            if (error.code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
          },
        ),
      );
    })

    .delete("/account", async (request, response) => {
      const user = await caller(request, response, DELETIONS_PER_USER, "tries at your password");
      const { password } = parse(deleteRequest, request.body);
      await limitAddress(request);
      setCookies(request, response, (await accounts.delete(user, password)).cookies);
      await flush();
      response.json({});
    });
}
