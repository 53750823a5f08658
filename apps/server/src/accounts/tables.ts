import type { Dismissal } from "@wardroom/rooms";
import type { Role } from "./policy.ts";

interface Row {
  id: string;
  createdAt: string;
  updatedAt: string;
}

/** The columns that our own queries use. better-auth has more in its tables. */
export interface AccountTables {
  user: Row & {
    name: string;
    nameKey: string;
    role: Role;
    bannedAt: string | null;
    email: string;
    emailVerified: number;
  };
  account: Row & { userId: string; accountId: string; providerId: string; password: string };
  session: { id: string; userId: string; expiresAt: string };
  erasure: { userId: string; name: string; createdAt: string };
  dismissal: { userId: string; signInId: string | null; why: Dismissal["why"] };
}
