import type { User } from "./protocol/room.ts";

/** Who a connection speaks for. The server vouches for it when it reserves the connection's place. */
export interface Identity {
  user: User;
  /** Not `sessionId`: Colyseus would make that the connection's id, and two tabs would collide. */
  signInId: string;
}

export interface GameResult {
  roomId: string;
  game: string;
  seats: { seat: number; userId: string | undefined; name: string; won: boolean; score: number }[];
  /** The rest, in the game's own terms. */
  details: Record<string, unknown>;
}

/** What rooms need from the server that hosts them. */
export interface Services {
  isSignedIn(identity: Identity): Promise<boolean>;
  saveResult(result: GameResult): Promise<void>;
  logError(error: unknown, roomId: string): void;
  /** How long someone who has dropped keeps the host role, and their seat outside a game. */
  graceMs: number;
  /** How long a room that nobody has open stays listed. */
  emptyRoomMs: number;
}
