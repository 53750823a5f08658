import type { IncomingHttpHeaders } from "node:http";
import type { Identity } from "@wardroom/rooms";
import type { User } from "@wardroom/rooms/protocol";
import { betterAuth } from "better-auth";
import { fromNodeHeaders } from "better-auth/node";
import { anonymous, bearer } from "better-auth/plugins";
import type { Database } from "../storage/database.ts";
import type { Policy } from "./policy.ts";

const DAY_SECONDS = 24 * 60 * 60;

/** `cookies` are `Set-Cookie` values for the response. */
export interface Accounts {
  signInGuest(name: string): Promise<{ token: string; user: User; cookies: string[] }>;
  identify(headers: IncomingHttpHeaders): Promise<{ identity: Identity; cookies: string[] } | undefined>;
  isSignedIn(identity: Identity): Promise<boolean>;
  checkMayCreateRooms(user: User): Promise<void>;
  close(): void;
}

/**
 * better-auth as a library: its own routes are never mounted. Every setting that it would take from
 * `NODE_ENV` is fixed here, and our routes check origins and rates.
 */
export function openAccounts(db: Database, secret: string, policy: Policy): Accounts {
  const auth = betterAuth({
    database: { db, type: "sqlite" },
    secret,
    // Only its own routes would use this, but it warns without one.
    baseURL: "http://localhost",
    telemetry: { enabled: false },
    rateLimit: { enabled: false },
    // A guest has no password, so a sign-in that ran out would lose them for good.
    session: { expiresIn: 365 * DAY_SECONDS, updateAge: DAY_SECONDS },
    // Friends on a LAN use plain HTTP, where a browser drops `Secure` cookies.
    advanced: { useSecureCookies: false, cookiePrefix: "wardroom" },
    plugins: [anonymous({ disableDeleteAnonymousUser: true }), bearer()],
  });

  return {
    checkMayCreateRooms: () => Promise.resolve(void policy),
    close: () => undefined,

    async signInGuest(name) {
      const { response, headers } = await auth.api.signInAnonymous({ returnHeaders: true });
      const { id } = response.user;
      await (await auth.$context).internalAdapter.updateUser(id, { name });
      return { token: response.token, user: { id, name }, cookies: headers.getSetCookie() };
    },

    async identify(requestHeaders) {
      const { response, headers } = await auth.api.getSession({
        headers: fromNodeHeaders(requestHeaders),
        returnHeaders: true,
      });
      if (!response) return undefined;
      const { user, session } = response;
      return {
        identity: { user: { id: user.id, name: user.name }, signInId: session.id },
        cookies: headers.getSetCookie(),
      };
    },

    async isSignedIn({ signInId }) {
      const session = await db
        .selectFrom("session")
        .select("expiresAt")
        .where("id", "=", signInId)
        .executeTakeFirst();
      return session !== undefined && new Date(session.expiresAt) > new Date();
    },
  };
}
