import type { RoomMessages, RoomSummary, User } from "./room.ts";

export const MAX_NOTICE_LENGTH = 300;

/** Who is online. `game` is that of a room that they are in: its id may be a secret. */
export interface Crowd {
  count: number;
  /** Not everyone, on a crowded server. Those in the lobby come first. */
  people: (User & { game: string | null })[];
}

/** A user's own wait for a quick match. */
export interface Seek {
  game: string;
  /** How many are waiting, this user included, and how many make a full game. */
  waiting: number;
  wanted: number;
}

export interface Invitation {
  roomId: string;
  roomName: string;
  game: string;
  from: User;
  sentAt: string;
}

export interface Notice {
  text: string;
  postedAt: string;
}

/** What reaches a user in the lobby and in every room. */
export interface Post {
  notice: { notice: Notice | null };
  /** A reason to ask for the list again. */
  invitationsChanged: object;
}

export interface LobbyMessages extends Pick<RoomMessages, "chat" | "chatHistory"> {
  rooms: RoomSummary[];
  roomChanged: RoomSummary;
  roomClosed: { id: string };
  online: Crowd;
  /** How many wait for a quick match of each game, and this user's part in that. */
  seeks: { waiting: Record<string, number>; own: Seek | null };
  /** A quick match has a room, with a seat for this user, or has failed. */
  matched: { id: string } | { refusal: string };
}
