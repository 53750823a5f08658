import type { Cluster } from "@wardroom/rooms";
import type { Database } from "../storage/database.ts";

export const DAY_MS = 24 * 60 * 60 * 1000;
/** Few enough that one query takes a millisecond or two. */
export const BATCH_ROWS = 50;

/** One pass over the database. Times are ISO strings, as they are stored. */
export interface Round {
  db: Database;
  cluster: Pick<Cluster, "exclusively">;
  now: string;
  /** What has been left alone since before this is abandoned. */
  cutoff: string;
  /** Gives the event loop a turn, and throws if the round must stop. */
  breathe: () => Promise<void>;
  deleted: Record<"guests" | "tables" | "invitations" | "signIns", number>;
}
