import type { IncomingHttpHeaders } from "node:http";
import { Refusal } from "@wardroom/rooms";
import { betterAuth, type BetterAuthPlugin } from "better-auth";
import { createAuthEndpoint } from "better-auth/api";
import { deleteSessionCookie, setSessionCookie } from "better-auth/cookies";
import { fromNodeHeaders } from "better-auth/node";
import { bearer } from "better-auth/plugins";
import { z } from "zod";
import type { Database } from "../storage/database.ts";

const DAY_SECONDS = 24 * 60 * 60;

export interface SignIn {
  id: string;
  userId: string;
  token: string;
  /** `Set-Cookie` values for the response. */
  cookies: string[];
}

export interface SignIns {
  start(userId: string): Promise<SignIn>;
  /** By cookie or bearer token. It is renewed once a day, so a caller that sends no cookies back must not `renew`. */
  find(headers: IncomingHttpHeaders, options?: { renew: boolean }): Promise<SignIn | undefined>;
  clearingCookies(): Promise<string[]>;
}

/** better-auth's own ways in want an e-mail address, and give a guest who registers a new id. */
const byUserId = {
  id: "by-user-id",
  endpoints: {
    startSignIn: createAuthEndpoint(
      { method: "POST", body: z.object({ userId: z.string() }) },
      async (call) => {
        const { internalAdapter } = call.context;
        const user = await internalAdapter.findUserById(call.body.userId);
        if (!user) throw new Error(`There is no user ${call.body.userId}.`);
        const session = await internalAdapter.createSession(user.id);
        await setSessionCookie(call, { session, user });
        return session;
      },
    ),
    clearCookies: createAuthEndpoint({ method: "POST" }, (call) =>
      Promise.resolve(deleteSessionCookie(call)),
    ),
  },
} satisfies BetterAuthPlugin;

/**
 * better-auth as a library: its own routes are never mounted. Every setting that it would take from
 * `NODE_ENV` is fixed here, and our routes check origins and rates.
 */
export function openSignIns(db: Database, secret: string): SignIns {
  const { api } = betterAuth({
    // On PostgreSQL too: it only makes better-auth store dates as text and booleans as numbers, as our tables do.
    database: { db, type: "sqlite" },
    secret,
    // It refuses a table with required columns that it does not know.
    user: {
      additionalFields: { role: { type: "string", input: false }, nameKey: { type: "string", input: false } },
    },
    // Only its own routes would use this, but it warns without one.
    baseURL: "http://localhost",
    // It would print a failed query, with the token in it.
    logger: { disabled: true },
    telemetry: { enabled: false },
    rateLimit: { enabled: false },
    // A guest has no password, so a sign-in that ran out would lose them for good.
    session: { expiresIn: 365 * DAY_SECONDS, updateAge: DAY_SECONDS },
    // Friends on a LAN use plain HTTP, where a browser drops `Secure` cookies.
    advanced: { useSecureCookies: false, cookiePrefix: "wardroom" },
    plugins: [byUserId, bearer()],
  });

  return {
    async start(userId) {
      const { response, headers } = await api.startSignIn({ body: { userId }, returnHeaders: true });
      return { id: response.id, userId, token: response.token, cookies: headers.getSetCookie() };
    },

    async find(requestHeaders, { renew } = { renew: true }) {
      const { response, headers } = await api
        .getSession({
          headers: fromNodeHeaders(requestHeaders),
          query: { disableRefresh: !renew },
          returnHeaders: true,
        })
        .catch((error: Error) => Promise.reject(error.cause instanceof Refusal ? error.cause : error));
      if (!response) return undefined;
      const { id, userId, token } = response.session;
      return { id, userId, token, cookies: headers.getSetCookie() };
    },

    clearingCookies: async () => (await api.clearCookies({ returnHeaders: true })).headers.getSetCookie(),
  };
}
