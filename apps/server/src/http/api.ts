import { type Directory, type Identity, lineOfText, parse, Refusal } from "@wardroom/rooms";
import { MAX_NAME_LENGTH } from "@wardroom/rooms/protocol";
import express, { type Request, type Response, Router } from "express";
import { z } from "zod";
import type { Accounts } from "../accounts.ts";
import type { Links } from "../links.ts";
import { limitPerMinute } from "./rate-limit.ts";

const MAX_BODY = "16kb";
/** A whole club may share one address. */
const GUESTS_PER_ADDRESS = 600;
const ROOMS_PER_USER = 60;
const JOINS_PER_USER = 120;

const guestRequest = z.object({ name: lineOfText("A name", MAX_NAME_LENGTH) }, "Send a name as JSON.");

export interface ApiParts {
  accounts: Accounts;
  directory: Directory;
  links: () => Links;
}

/** A browser names the page that a request comes from. Other clients send no origin, and hold no cookie. */
function checkOrigin(request: Request, shareLink: string | undefined): void {
  const { origin, host } = request.headers;
  if (origin === undefined || origin === shareLink) return;
  if (URL.canParse(origin) && new URL(origin).host === host) return;
  throw new Refusal("forbidden", "This request came from another site. Behind a proxy, set --public-url.");
}

function setCookies(request: Request, response: Response, cookies: string[]): void {
  const secure = request.headers.origin?.startsWith("https:") ?? false;
  for (const cookie of cookies) response.append("Set-Cookie", secure ? `${cookie}; Secure` : cookie);
}

export function api({ accounts, directory, links }: ApiParts): Router {
  async function signedIn(request: Request, response: Response): Promise<Identity> {
    const found = await accounts.identify(request.headers);
    if (!found) throw new Refusal("unauthorized", "Sign in first.");
    setCookies(request, response, found.cookies);
    return found.identity;
  }

  async function joiner(request: Request, response: Response): Promise<Identity> {
    const identity = await signedIn(request, response);
    await limitPerMinute(JOINS_PER_USER, "joins", identity.user.id);
    return identity;
  }

  return Router()
    .use((request, response, next) => {
      checkOrigin(request, links().share);
      response.set("Cache-Control", "no-store");
      next();
    })
    .use(express.json({ limit: MAX_BODY }))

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
    })

    .get("/rooms", async (request, response) => {
      await signedIn(request, response);
      response.json(await directory.list());
    })

    .post("/rooms", async (request, response) => {
      const { user } = await signedIn(request, response);
      await limitPerMinute(ROOMS_PER_USER, "new rooms", user.id);
      response.json({ id: await directory.create(user, request.body) });
    })

    .delete("/rooms/:id", async (request, response) => {
      await directory.delete((await signedIn(request, response)).user, request.params.id);
      response.json({});
    })

    .post("/rooms/:id/join", async (request, response) => {
      response.json(await directory.join(await joiner(request, response), request.params.id));
    })

    .post("/lobby/join", async (request, response) => {
      response.json(await directory.joinLobby(await joiner(request, response)));
    });
}
