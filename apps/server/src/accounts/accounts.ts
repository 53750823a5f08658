import type { IncomingHttpHeaders } from "node:http";
import { type Identity, Refusal } from "@wardroom/rooms";
import type { User } from "@wardroom/rooms/protocol";
import type { Storage } from "../storage/storage.ts";
import { deliverDismissals } from "./deliver-dismissals.ts";
import { endSignIns } from "./dismissals.ts";
import { deleteAccount, finishErasures } from "./erasure.ts";
import {
  addMember,
  changePassword,
  type Credentials,
  matchingHash,
  promoteGuest,
  storedHash,
} from "./members.ts";
import { mayCreateRooms, type Policy, type Role, withDefaults } from "./policy.ts";
import { openSignIns, type SignIn } from "./sign-ins.ts";
import { addGuest, memberNamed, type UserRecord, userWithId } from "./users.ts";

const DISMISSAL_POLL_MS = 1000;
const ERASURE_POLL_MS = 30_000;
const BANNED = "This account is banned.";

export interface Admission {
  token: string;
  user: User;
  cookies: string[];
}

export interface Caller {
  identity: Identity;
  role: Role;
  cookies: string[];
}

/** `cookies` are `Set-Cookie` values for the response. */
export interface Accounts {
  policy: Required<Policy>;
  signInGuest(name: string): Promise<Admission>;
  /** If the headers are a guest's, that guest becomes the member. */
  register(credentials: Credentials, headers: IncomingHttpHeaders): Promise<Admission>;
  signIn(credentials: Credentials): Promise<Admission>;
  signOut(headers: IncomingHttpHeaders): Promise<{ cookies: string[] }>;
  changePassword(identity: Identity, passwords: { oldPassword: string; newPassword: string }): Promise<void>;
  /** `cookies` clear the sign-in. */
  delete(user: User, password: string): Promise<{ cookies: string[] }>;
  /** Whether the headers hold a sign-in that is refused because of a ban. */
  isBanned(headers: IncomingHttpHeaders): Promise<boolean>;
  identify(headers: IncomingHttpHeaders, options?: { renew: boolean }): Promise<Caller | undefined>;
  isSignedIn(identity: Identity): Promise<boolean>;
  checkMayCreateRooms(user: User): Promise<void>;
  close(): void;
}

function admission({ id, name }: User, { token, cookies }: SignIn): Admission {
  return { token, user: { id, name }, cookies };
}

export function openAccounts(
  { db, secret }: Storage,
  settings: Policy,
  outage: () => Refusal | undefined,
): Accounts {
  const policy = withDefaults(settings);
  const signIns = openSignIns(db, secret);
  // After a failure the dismissals or erasures are still queued, and the next round tries again.
  const every = (ms: number, chore: (db: Storage["db"]) => Promise<void>): NodeJS.Timeout =>
    setInterval(() => void (outage() ?? chore(db).catch(() => undefined)), ms).unref();
  const timers = [every(DISMISSAL_POLL_MS, deliverDismissals), every(ERASURE_POLL_MS, finishErasures)];

  /** Guests' sign-ins are refused and not ended, so that turning guests on again costs nobody their games. */
  async function welcomeUser(id: string): Promise<UserRecord | undefined> {
    const user = await userWithId(db, id);
    return user && !user.bannedAt && (policy.guests || user.role !== "guest") ? user : undefined;
  }

  return {
    policy,
    close: () => timers.forEach(clearInterval),

    async signInGuest(name) {
      if (!policy.guests) throw new Refusal("forbidden", "This server does not take guests.");
      const guest = await addGuest(db, name);
      return admission(guest, await signIns.start(guest.id));
    },

    async register(credentials, headers) {
      if (!policy.registration) {
        throw new Refusal(
          "forbidden",
          "Registration is closed. Ask whoever runs this server for an account.",
        );
      }
      // Not `welcomeUser`: when guests are turned off, this is how one keeps their games.
      const signIn = await signIns.find(headers);
      const guest = signIn && (await userWithId(db, signIn.userId));
      if (guest?.bannedAt) throw new Refusal("forbidden", BANNED);
      const member = await (guest
        ? promoteGuest(db, guest, credentials)
        : addMember(db, credentials, "player"));
      await deliverDismissals(db);
      return admission(member, signIn ?? (await signIns.start(member.id)));
    },

    async signIn({ name, password }) {
      const wrong = new Refusal("unauthorized", "That name or password is wrong.");
      const member = await memberNamed(db, name);
      const hash = member && (await matchingHash(db, member.id, password));
      if (!member || !hash) throw wrong;
      const signIn = await signIns.start(member.id);
      // Checked last: a ban or a reset that came during the hashing could not end this sign-in.
      const welcome = await welcomeUser(member.id);
      if (welcome && (await storedHash(db, member.id)) === hash) return admission(member, signIn);
      await endSignIns(db, member.id, { only: signIn.id });
      throw welcome ? wrong : new Refusal("forbidden", BANNED);
    },

    async signOut(headers) {
      const signIn = await signIns.find(headers);
      if (signIn) await endSignIns(db, signIn.userId, { only: signIn.id });
      await deliverDismissals(db);
      return { cookies: await signIns.clearingCookies() };
    },

    async changePassword(identity, passwords) {
      if ((await userWithId(db, identity.user.id))?.role === "guest") {
        throw new Refusal("forbidden", "A guest has no password. Register first.");
      }
      await changePassword(db, identity, passwords);
      await deliverDismissals(db);
    },

    async delete(user, password) {
      if (!(await storedHash(db, user.id)))
        throw new Refusal("forbidden", "A guest has no account to delete. Register first.");
      if (!(await matchingHash(db, user.id, password)))
        throw new Refusal("forbidden", "That is not your password.");
      await deleteAccount(db, user);
      return { cookies: await signIns.clearingCookies() };
    },

    async isBanned(headers) {
      const signIn = await signIns.find(headers, { renew: false });
      return Boolean(signIn && (await userWithId(db, signIn.userId))?.bannedAt);
    },

    async identify(headers, options) {
      const signIn = await signIns.find(headers, options);
      const user = signIn && (await welcomeUser(signIn.userId));
      if (!signIn || !user) return undefined;
      const identity = { user: { id: user.id, name: user.name }, signInId: signIn.id };
      return { identity, role: user.role, cookies: signIn.cookies };
    },

    async isSignedIn({ user, signInId }) {
      const session = await db
        .selectFrom("session")
        .select("expiresAt")
        .where("id", "=", signInId)
        .executeTakeFirst();
      if (!session || new Date(session.expiresAt) <= new Date()) return false;
      // A reconnection would bring back the name that the connection began with.
      return (await welcomeUser(user.id))?.name === user.name;
    },

    async checkMayCreateRooms({ id }) {
      const user = await userWithId(db, id);
      if (user && mayCreateRooms(user.role, policy.roomCreators)) return;
      throw new Refusal("forbidden", `Only ${policy.roomCreators} can create rooms on this server.`);
    },
  };
}
