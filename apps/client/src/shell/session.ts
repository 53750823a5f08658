import type { User } from "@wardroom/rooms/protocol";
import { createContext, use } from "react";

/** What the server tells everyone, signed in or not. */
export interface House {
  /** The address at which friends reach this server, if it knows of one. */
  shareUrl: string | null;
  policy: { guests: boolean; registration: boolean; roomCreators: "everyone" | "members" | "admins" };
  passwordLength: { min: number; max: number };
}

export interface Standing {
  user: User;
  role: "guest" | "player" | "admin";
  mayCreateRooms: boolean;
}

export interface Session extends House, Standing {
  /** Asks the server again who this is. */
  refresh: () => Promise<void>;
  signOut: () => void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("Nobody is signed in.");
  return session;
}

/** Someone who is not signed in, on a page that is open to all. */
export interface Visitor extends House {
  /** Shows the entrance, and then the same page again. */
  signIn: () => void;
}

export const VisitorContext = createContext<Visitor | undefined>(undefined);

export function useHouse(): House {
  const [session, visitor] = [use(SessionContext), use(VisitorContext)];
  const house = session ?? visitor;
  if (!house) throw new Error("The server has not been asked about itself.");
  return house;
}
