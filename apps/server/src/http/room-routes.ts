import type { Directory, Identity } from "@wardroom/rooms";
import { type Request, type Response, Router } from "express";
import type { Accounts } from "../accounts/accounts.ts";
import { callerOf } from "./caller.ts";
import { limitPerMinute } from "./rate-limit.ts";

const ROOMS_PER_USER = 60;
const JOINS_PER_USER = 120;

export function roomRoutes(accounts: Accounts, directory: Directory): Router {
  async function joiner(request: Request, response: Response): Promise<Identity> {
    const identity = await callerOf(accounts, request, response);
    await limitPerMinute(JOINS_PER_USER, "joins", identity.user.id);
    return identity;
  }

  return Router()
    .get("/rooms", async (request, response) => {
      await callerOf(accounts, request, response);
      response.json(await directory.list());
    })

    .post("/rooms", async (request, response) => {
      const { user } = await callerOf(accounts, request, response);
      await accounts.checkMayCreateRooms(user);
      await limitPerMinute(ROOMS_PER_USER, "new rooms", user.id);
      response.json({ id: await directory.create(user, request.body) });
    })

    .delete("/rooms/:id", async (request, response) => {
      await directory.delete((await callerOf(accounts, request, response)).user, request.params.id);
      response.json({});
    })

    .post("/rooms/:id/join", async (request, response) => {
      response.json(await directory.join(await joiner(request, response), request.params.id));
    })

    .post("/lobby/join", async (request, response) => {
      response.json(await directory.joinLobby(await joiner(request, response)));
    });
}
