import type { User } from "./room.ts";

export const MAX_DESIGN_TITLE_LENGTH = 60;
export const MAX_DESIGN_ABOUT_LENGTH = 300;
export const MAX_TRIAL_GAMES = 200;

export interface DesignFile {
  path: string;
  text: string;
}

/** What its author sends to save a design. One with errors can be saved, but neither played nor published. */
export interface DesignDraft {
  title: string;
  about: string;
  /** The first is the one that is compiled. */
  files: DesignFile[];
}

export interface DesignSummary {
  /** Anyone who has it can read, copy and play the design. */
  id: string;
  title: string;
  about: string;
  /** The examples that ship with Wardroom have none. */
  author: User | null;
  /** The game that it is playable in, or `null` while it has errors. */
  game: string | null;
  published: boolean;
  /** Goes up with each save. A save names the one that it started from, so two tabs cannot undo each other. */
  revision: number;
  updatedAtMs: number;
}

export type SavedDesign = DesignSummary & DesignDraft;

export interface DesignShelves {
  own: DesignSummary[];
  examples: DesignSummary[];
  /** What people have published on this server, newest first. */
  gallery: DesignSummary[];
}

export interface TrialRequest {
  files: DesignFile[];
  games: number;
  /** One level for each seat. */
  bots: string[];
}

/** A batch of bots' games so far. Each line of a trial's answer is one of these, and the last is the result. */
export interface TrialReport {
  games: number;
  played: number;
  /** Those that ended by the rules. */
  finished: number;
  /** Each game's length, in turns. */
  turns: number[];
  /** By place in the order of play, first player first. */
  wins: number[];
  /** Each different script error, with its file and line, and how often it happened. */
  faults: { text: string; count: number }[];
  /** Why it stopped before the last game, if it did. */
  stopped?: string;
}
