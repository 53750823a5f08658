import type { Operation } from "fast-json-patch";
import { z } from "zod";
import type { Listing } from "../listing.ts";
import type { LogLine } from "../protocol/table.ts";
import { roomRecord } from "../record.ts";
import type { GameResult } from "../result.ts";
import { contestRecord } from "./contest.ts";
import { storedWords } from "./word-list.ts";

const openAsk = z.object({
  seat: z.int(),
  id: z.string(),
  sinceMs: z.number(),
  about: z.string().optional(),
  optional: z.literal(true).optional(),
  withinMs: z.number().optional(),
});
export type OpenAsk = z.output<typeof openAsk>;

const progress = z.object({
  moves: z.int().min(0),
  /** As it was written, which may be in an older version: the next move's patch starts from it. */
  state: z.record(z.string(), z.unknown()),
  asks: z.array(openAsk),
});
export type Progress = z.output<typeof progress>;

/** What a table has besides what every room has. A new table takes the defaults. */
export const tableFacts = z.object({
  /** Counts rematches. */
  round: z.int().default(0),
  rematchId: z.string().default(""),
  paused: z.boolean().default(false),
  saved: z.boolean().default(false),
  timeMs: z.number().default(0),
  /** Every seat that each user has held since the start, and so every hand that they have seen. `dealt`: from the deal. */
  played: z.array(z.object({ userId: z.string(), seat: z.int(), dealt: z.boolean() })).default([]),
  progress: progress.nullable().default(null),
  contest: contestRecord.nullable().default(null),
});
export type TableFacts = z.output<typeof tableFacts>;

/** As `tableFacts.parse`, for a record that needs no checking. */
export function factsIn({
  round,
  rematchId,
  paused,
  saved,
  timeMs,
  played,
  progress,
  contest,
}: TableFacts): TableFacts {
  return { round, rematchId, paused, saved, timeMs, played, progress, contest };
}

export const tableRecord = roomRecord.extend({ ...tableFacts.shape, ...storedWords.shape });
export type TableRecord = z.output<typeof tableRecord>;

/** It holds secrets, so it never leaves the server as it is. */
export interface StoredMove {
  number: number;
  /** The id of the ask that it answered. The deal, a resignation and a rollback have none. */
  ask: string | null;
  /** The user who sent it. A bot's move and a timeout have none. */
  userId: string | null;
  action: unknown;
  /** The user in each seat at the time, or an empty string. */
  holders: string[];
  lines: LogLine[];
  /** Either the whole state after the move, or the patch from the state before. */
  change: { state: object } | { patch: Operation[] };
}

export interface TableWrite {
  /** Names one opening of the table. Only the last to have claimed it may write. */
  owner: string;
  /** Whether the table has no rows yet. */
  isNew: boolean;
  /** The table is found as it was a moment ago, so its members and its indexes are left alone. */
  routine: boolean;
  record: TableRecord;
  /** As the table appears while it sleeps. */
  listing: Listing;
  move?: StoredMove;
  result?: GameResult;
  /** The table's copy of its design as JSON, or `null` for none. It is left out unless it has changed. */
  design?: string | null;
}

/** Where tables are kept. A table that nobody has open is only what is here. */
export interface TableStore {
  /** All of it or none. It resolves once it is on the disk, or to false if the table has another owner or later moves. */
  save(write: TableWrite): Promise<boolean>;
  /** Takes the table from any earlier owner, unless its record is no longer this JSON. It says if it did. */
  claim(id: string, owner: string, record: string): Promise<boolean>;
  /** Whether the table is this owner's, and has no move after this one. */
  isHeld(id: string, owner: string, lastMove: number): Promise<boolean>;
  /** `record` and `design` are JSON. It refuses a table that an admin has closed. */
  load(id: string): Promise<{ game: string; record: string; design: string | null } | undefined>;
  isClosed(id: string): Promise<boolean>;
  /** Whether every one of these users has registered. */
  areMembers(userIds: string[]): Promise<boolean>;
  delete(id: string): Promise<void>;
  listing(id: string): Promise<Listing | undefined>;
  /** The user's own most recent tables, and the most recent that anyone may see. */
  listings(userId: string): Promise<Listing[]>;
  /** In order, with both ends. */
  moves(id: string, first: number, last: number): Promise<StoredMove[]>;
  moveAnswering(id: string, ask: string): Promise<StoredMove | undefined>;
}
