import type { DesignSummary } from "./design.ts";
import type { RoomSummary, User } from "./room.ts";

/** What stands in seats and results for someone who has deleted their account. */
export const DELETED_NAME = "Deleted player";

/** Why a game is not rated, in words that follow "because". */
export const UNRATED = {
  solo: "it was played alone",
  design: "it used a design",
  options: "its rules were not the standard ones",
  bots: "a bot played",
  hotseat: "players shared a device",
  guests: "a guest played",
  seats: "a seat changed hands",
  hints: "a hint was taken",
  rollback: "it was rolled back",
} as const;
export type Unrated = keyof typeof UNRATED;

/** One page of a list. Pages count from 1. */
export interface Page<Item> {
  items: Item[];
  more: boolean;
}

export interface Rating {
  game: string;
  rating: number;
  /** Too few games have been played for it to mean much. */
  provisional: boolean;
  games: number;
  wins: number;
  /** On the game's leaderboard. Equals share one. */
  rank: number;
}

export interface Profile {
  user: User;
  guest: boolean;
  sinceMs: number;
  ratings: Rating[];
}

export interface Finisher {
  seat: number;
  /** A bot has none, nor has someone who has deleted their account. */
  userId: string | null;
  name: string;
  /** Seats on one side win together. */
  side: number;
  /** From 1. Equals share one. */
  place: number;
  won: boolean;
  resigned: boolean;
  score: number;
  /** The game's own columns of the scoreboard, by heading. */
  figures: Record<string, number | string>;
  /** Their rating after the game and what it moved by, if the game counted for them. */
  rating: { after: number; change: number } | null;
}

export interface FinishedGame {
  id: string;
  game: string;
  endedAtMs: number;
  unrated: Unrated | null;
  /** Best first. */
  players: Finisher[];
  /** The table that replays it; or that its door is shut to the caller; or that no table is kept. */
  replay: { roomId: string } | "private" | "none";
}

export interface Leaderboard extends Page<Rating & { user: User }> {
  /** The caller's, whichever page they are on. */
  own: Rating | null;
}

export interface AdminRoom extends RoomSummary {
  /** A table that an admin has closed. */
  closed: boolean;
}

export interface AdminUser extends User {
  role: "guest" | "player" | "admin";
  createdAt: string;
  bannedAt: string | null;
}

export type AdminDesign = Pick<DesignSummary, "id" | "title" | "about" | "game"> & { author: User };
