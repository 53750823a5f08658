import type { User } from "@wardroom/rooms/protocol";
import { createContext, use } from "react";

export interface Session {
  user: User;
  /** The address at which friends reach this server, if it knows of one. */
  shareUrl: string | null;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("Nobody is signed in.");
  return session;
}
