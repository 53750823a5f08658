import { parse } from "@wardroom/rooms";
import { type Request, type Response, Router } from "express";
import { z } from "zod";
import type { Admission } from "../accounts/accounts.ts";
import { anyName, nameKey, newName } from "../accounts/names.ts";
import { anyPassword, newPassword, PASSWORD_LENGTH } from "../accounts/passwords.ts";
import { mayCreateRooms } from "../accounts/policy.ts";
import type { ApiParts } from "./api.ts";
import { addressOf, callerOf, setCookies } from "./caller.ts";
import { limitPerMinute } from "./rate-limit.ts";

const GUESTS_PER_PERSON = 2;
/** Each costs a password hash. */
const ATTEMPTS_PER_ADDRESS = 60;
const ATTEMPTS_PER_NAME = 10;
const CHANGES_PER_USER = 10;

const SEND_CREDENTIALS = "Send a name and a password as JSON.";
const guestRequest = z.object({ name: newName }, "Send a name as JSON.");
const registerRequest = z.object({ name: newName, password: newPassword }, SEND_CREDENTIALS);
const signInRequest = z.object({ name: anyName, password: anyPassword }, SEND_CREDENTIALS);
const passwordRequest = z.object(
  { oldPassword: anyPassword, newPassword },
  "Send oldPassword and newPassword as JSON.",
);

export function limitAddress(request: Request): Promise<void> {
  return limitPerMinute(ATTEMPTS_PER_ADDRESS, "attempts from this address", addressOf(request));
}

async function limitAttempts(request: Request, name: string): Promise<void> {
  await limitAddress(request);
  await limitPerMinute(ATTEMPTS_PER_NAME, "attempts for this name", nameKey(name));
}

function admit(request: Request, response: Response, { cookies, ...answer }: Admission): void {
  setCookies(request, response, cookies);
  response.json(answer);
}

export function accountRoutes({ accounts, links, peoplePerAddress }: ApiParts): Router {
  return Router()
    .post("/guests", async (request, response) => {
      await limitPerMinute(GUESTS_PER_PERSON * peoplePerAddress, "new guests", addressOf(request));
      admit(request, response, await accounts.signInGuest(parse(guestRequest, request.body).name));
    })

    .post("/members", async (request, response) => {
      const credentials = parse(registerRequest, request.body);
      await limitAttempts(request, credentials.name);
      admit(request, response, await accounts.register(credentials, request.headers));
    })

    .post("/password", async (request, response) => {
      const identity = await callerOf(accounts, request, response);
      const passwords = parse(passwordRequest, request.body);
      await limitAddress(request);
      // Counted apart from the name, so that a stranger's guesses cannot hold up a change.
      await limitPerMinute(CHANGES_PER_USER, "password changes", identity.user.id);
      await accounts.changePassword(identity, passwords);
      response.json({});
    })

    .get("/session", async (request, response) => {
      const { policy } = accounts;
      const caller = await accounts.identify(request.headers);
      setCookies(request, response, caller?.cookies ?? []);
      response.json({
        user: caller?.identity.user ?? null,
        ...(!caller && (await accounts.isBanned(request.headers)) && { banned: true }),
        role: caller?.role ?? null,
        mayCreateRooms: caller !== undefined && mayCreateRooms(caller.role, policy.roomCreators),
        shareUrl: links().share ?? null,
        policy,
        passwordLength: PASSWORD_LENGTH,
      });
    })

    .post("/session", async (request, response) => {
      const credentials = parse(signInRequest, request.body);
      await limitAttempts(request, credentials.name);
      admit(request, response, await accounts.signIn(credentials));
    })

    .delete("/session", async (request, response) => {
      setCookies(request, response, (await accounts.signOut(request.headers)).cookies);
      response.json({});
    });
}
