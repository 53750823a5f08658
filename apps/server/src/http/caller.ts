import { type Identity, Refusal } from "@wardroom/rooms";
import type { Request, Response } from "express";
import type { Accounts } from "../accounts/accounts.ts";

export function setCookies(request: Request, response: Response, cookies: string[]): void {
  // Behind a proxy, only the origin shows that the browser is on HTTPS.
  const secure = request.secure || request.headers.origin?.startsWith("https:");
  for (const cookie of cookies) response.append("Set-Cookie", secure ? `${cookie}; Secure` : cookie);
}

/** Who is calling. It refuses anyone who is not signed in, and renews the cookie of anyone who is. */
export async function callerOf(accounts: Accounts, request: Request, response: Response): Promise<Identity> {
  const found = await accounts.identify(request.headers);
  if (!found) throw new Refusal("unauthorized", "Sign in first.");
  setCookies(request, response, found.cookies);
  return found.identity;
}
