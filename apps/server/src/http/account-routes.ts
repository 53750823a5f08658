import { lineOfText, parse } from "@wardroom/rooms";
import { MAX_NAME_LENGTH } from "@wardroom/rooms/protocol";
import { Router } from "express";
import { z } from "zod";
import type { Accounts } from "../accounts/accounts.ts";
import type { Links } from "../links.ts";
import { setCookies } from "./caller.ts";
import { limitPerMinute } from "./rate-limit.ts";

/** A whole club may share one address. */
const GUESTS_PER_ADDRESS = 600;

const guestRequest = z.object({ name: lineOfText("A name", MAX_NAME_LENGTH) }, "Send a name as JSON.");

export function accountRoutes(accounts: Accounts, links: () => Links): Router {
  return Router()
    .post("/guests", async (request, response) => {
      await limitPerMinute(GUESTS_PER_ADDRESS, "new guests", request.ip ?? "");
      const { cookies, ...guest } = await accounts.signInGuest(parse(guestRequest, request.body).name);
      setCookies(request, response, cookies);
      response.json(guest);
    })

    .get("/session", async (request, response) => {
      const found = await accounts.identify(request.headers);
      setCookies(request, response, found?.cookies ?? []);
      response.json({ user: found?.identity.user ?? null, shareUrl: links().share ?? null });
    });
}
