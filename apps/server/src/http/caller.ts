import { type Identity, Refusal } from "@wardroom/rooms";
import type { User } from "@wardroom/rooms/protocol";
import type { Request, Response } from "express";
import type { Accounts, Caller } from "../accounts/accounts.ts";
import { limitPerMinute } from "./rate-limit.ts";

/** Over all routes, so that none is without a limit. Costly ones have a lower one too. */
const REQUESTS_PER_USER = 1800;

export function setCookies(request: Request, response: Response, cookies: string[]): void {
  // Behind a proxy, only the origin shows that the browser is on HTTPS.
  const secure = request.secure || request.headers.origin?.startsWith("https:");
  // Other sites may share this host, under other paths.
  const scoped = (cookie: string): string =>
    cookie.replace("; Path=/", `; Path=${String(response.locals.basePath)}/`);
  for (const cookie of cookies) response.append("Set-Cookie", scoped(cookie) + (secure ? "; Secure" : ""));
}

/** Who is calling. It refuses anyone who is not signed in, and renews the cookie of anyone who is. */
async function signedIn(accounts: Accounts, request: Request, response: Response): Promise<Caller> {
  const found = await accounts.identify(request.headers);
  if (!found) throw new Refusal("unauthorized", "Sign in first.");
  await limitPerMinute(REQUESTS_PER_USER, "requests", found.identity.user.id);
  setCookies(request, response, found.cookies);
  return found;
}

export async function callerOf(accounts: Accounts, request: Request, response: Response): Promise<Identity> {
  return (await signedIn(accounts, request, response)).identity;
}

export async function adminOf(accounts: Accounts, request: Request, response: Response): Promise<User> {
  const { identity, role } = await signedIn(accounts, request, response);
  if (role !== "admin") throw new Refusal("forbidden", "Only an admin can do that.");
  return identity.user;
}

/** The address that limits count by. */
export function addressOf(request: Request): string {
  return String(request.res?.locals.address);
}
