import { parse, Refusal } from "@wardroom/rooms";
import type { User } from "@wardroom/rooms/protocol";
import { type Request, type Response, Router } from "express";
import { z } from "zod";
import { anyName } from "../accounts/names.ts";
import { Invitations } from "../social/invitations.ts";
import type { ApiParts } from "./api.ts";
import { addressOf, callerOf } from "./caller.ts";
import { limitPerMinute } from "./rate-limit.ts";

const ROOMS_PER_USER = 60;
const ROOMS_PER_PERSON = 2;
const JOINS_PER_USER = 120;
const INVITATIONS_PER_USER = 20;
/** By address, because a new guest costs nothing. */
const PASSWORDS_PER_ADDRESS = 60;

const byName = z.object({ name: anyName }, "Send a name or a userId as JSON.");
const byId = z.object({ userId: z.string().regex(/^[\w-]+$/) });

/** Setting one and trying one each cost a hash. */
async function limitPasswords(request: Request, action: string): Promise<void> {
  if ((request.body as { password?: unknown } | undefined)?.password)
    await limitPerMinute(PASSWORDS_PER_ADDRESS, action, addressOf(request));
}

export function roomRoutes({ db, accounts, directory, peoplePerAddress }: ApiParts): Router {
  const invitations = new Invitations(db, directory);

  async function userOf(request: Request, response: Response): Promise<User> {
    return (await callerOf(accounts, request, response)).user;
  }

  async function creator(request: Request, response: Response): Promise<User> {
    const user = await userOf(request, response);
    await accounts.checkMayCreateRooms(user);
    await limitPerMinute(ROOMS_PER_USER, "new rooms", user.id);
    await limitPerMinute(
      ROOMS_PER_PERSON * peoplePerAddress,
      "new rooms from this address",
      addressOf(request),
    );
    return user;
  }

  return Router()
    .get("/rooms", async (request, response) => {
      response.json(await directory.list(await userOf(request, response)));
    })

    .post("/rooms", async (request, response) => {
      const host = await creator(request, response);
      await limitPasswords(request, "new rooms with a password");
      response.json({ id: await directory.create(host, request.body, addressOf(request)) });
    })

    .delete("/rooms/:id", async (request, response) => {
      await directory.delete(await userOf(request, response), request.params.id);
      response.json({});
    })

    .post("/rooms/:id/join", async (request, response) => {
      const identity = await callerOf(accounts, request, response);
      await limitPerMinute(JOINS_PER_USER, "joins", identity.user.id);
      await limitPasswords(request, "tries at a room’s password");
      const reservation = await directory.join(identity, request.params.id, request.body);
      await invitations.settle(identity.user, request.params.id);
      response.json(reservation);
    })

    .post("/rooms/:id/next", async (request, response) => {
      const host = await creator(request, response);
      const { id, absent } = await directory.moveOn(
        host,
        request.params.id,
        request.body,
        addressOf(request),
      );
      for (const userId of absent) {
        // Someone who has since been banned, or has arrived, needs none.
        await invitations.send(host, id, { userId }).catch((error: unknown) => {
          if (!(error instanceof Refusal)) throw error;
        });
      }
      response.json({ id });
    })

    .post("/rooms/:id/invitations", async (request, response) => {
      const user = await userOf(request, response);
      const invitee = byId.safeParse(request.body).data ?? parse(byName, request.body);
      await limitPerMinute(INVITATIONS_PER_USER, "invitations", user.id);
      response.json(await invitations.send(user, request.params.id, invitee));
    })

    .get("/invitations", async (request, response) => {
      response.json(await invitations.waitingFor(await userOf(request, response)));
    })

    .delete("/invitations/:roomId", async (request, response) => {
      await invitations.settle(await userOf(request, response), request.params.roomId);
      response.json({});
    });
}
