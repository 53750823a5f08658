import type { Random } from "@wardroom/games";
import type { HeadCount } from "./head-count.ts";
import type { User } from "./protocol/room.ts";
import type { IceServer } from "./protocol/voice.ts";
import type { Refusal } from "./refusal.ts";
import type { GameResult } from "./result.ts";
import type { Designs } from "./table/design.ts";
import type { TableStore } from "./table/store.ts";
import type { Deal, Enquiry, Question } from "./table/thought.ts";
import type { WordLists } from "./table/word-list.ts";

/** Who a connection speaks for. The server vouches for it when it reserves the connection's place. */
export interface Identity {
  user: User;
  /** Not `sessionId`: Colyseus would make that the connection's id, and two tabs would collide. */
  signInId: string;
}

/** Both work off the event loop. */
export interface Passwords {
  hash: (password: string) => Promise<string>;
  verify: (hash: string, password: string) => Promise<boolean>;
}

/** The processes that make up the server, which may be just this one. */
export interface Cluster {
  /** The ids of those that take new rooms, the least loaded first. */
  hosts(): string[];
  /** No other task with this key runs meanwhile, on any process. */
  exclusively<Result>(key: string, task: () => Promise<Result>): Promise<Result>;
}

/** What rooms need from the server that hosts them. */
export interface Services {
  cluster: Cluster;
  /** False on a process that serves only the page and the API. */
  holdsRooms: boolean;
  /** What to tell a player, while something that the server needs is away. */
  outage(): Refusal | undefined;
  userConnections: HeadCount;
  roomsPerAddress: number;
  isSignedIn(identity: Identity): Promise<boolean>;
  saveResult(result: GameResult): Promise<void>;
  tables: TableStore;
  designs: Designs;
  wordLists: WordLists;
  passwords: Passwords;
  /** A bot's action, worked out off the event loop. It rejects if that takes too long. */
  think: (question: Question) => Promise<unknown>;
  /** The rules' answer to a user, and a slow set-up's state. Both are off the event loop, and refuse when busy. */
  enquire: (userId: string, enquiry: Enquiry) => Promise<object>;
  deal: (deal: Deal) => Promise<object>;
  /** The STUN and TURN servers for someone in voice, with fresh credentials. */
  iceServers: (userId: string) => IceServer[];
  random: Random;
  /** How long a bot waits before it moves, so that people can follow the game. */
  botPaceMs: number;
  logError(error: unknown, roomId: string): void;
  /** How long someone who has dropped is waited for, and an empty table stays awake. */
  graceMs: number;
  /** How long an arena that nobody has open stays listed. */
  emptyRoomMs: number;
}
