import type { Directory, Identity } from "@wardroom/rooms";
import { type Request, type Response, Router } from "express";
import type { Accounts } from "../accounts/accounts.ts";
import { callerOf } from "./caller.ts";
import { limitPerMinute } from "./rate-limit.ts";

const ROOMS_PER_USER = 60;
const JOINS_PER_USER = 120;
/** By address, because a new guest costs nothing. */
const PASSWORDS_PER_ADDRESS = 60;

export function roomRoutes(accounts: Accounts, directory: Directory): Router {
  async function joiner(request: Request, response: Response): Promise<Identity> {
    const identity = await callerOf(accounts, request, response);
    await limitPerMinute(JOINS_PER_USER, "joins", identity.user.id);
    return identity;
  }

  return Router()
    .get("/rooms", async (request, response) => {
      response.json(await directory.list((await callerOf(accounts, request, response)).user));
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
      const identity = await joiner(request, response);
      if ((request.body as { password?: unknown } | undefined)?.password) {
        await limitPerMinute(PASSWORDS_PER_ADDRESS, "tries at a room’s password", request.ip ?? "");
      }
      response.json(await directory.join(identity, request.params.id, request.body));
    })

    .post("/lobby/join", async (request, response) => {
      response.json(await directory.joinLobby(await joiner(request, response)));
    });
}
