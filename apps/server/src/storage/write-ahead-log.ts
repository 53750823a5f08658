import { type FileHandle, open } from "node:fs/promises";
import type { Piscina } from "piscina";
import { openPool } from "../workers.ts";
import type { Database } from "./database.ts";

/** A move adds about six pages. */
export const COMMITS_PER_CHECKPOINT = 2000;
/** SQLite's own checkpoint runs on the event loop, so it is left only what ours misses. */
export const MOST_LOG_PAGES = 25_000;

/** Does SQLite's waiting for the disk off the event loop, where a slow one stalls no match. */
export class WriteAheadLog {
  /** SQLite keeps the same file for as long as it has a connection. */
  private log: FileHandle | undefined;
  private busy: Promise<unknown> = Promise.resolve();
  private next: Promise<void> | undefined;
  private commits = 0;
  private pool: Piscina | undefined;

  constructor(
    private readonly databaseFile: string,
    private readonly workers: string,
  ) {}

  /** What `synchronous = FULL` does at each commit. Whoever commits while the disk is busy shares the next flush. */
  flush(db: Database): Promise<void> {
    // One that fails loses nothing: the log keeps its pages for the next.
    if (++this.commits % COMMITS_PER_CHECKPOINT === 0) this.checkpoint(db).catch(() => undefined);
    if (this.next) return this.next;
    this.next = this.busy.then(() => this.flushNow());
    this.busy = this.next.catch(() => undefined);
    return this.next;
  }

  close(): void {
    void this.pool?.destroy();
    this.busy = this.busy.then(() => this.log?.close()).catch(() => undefined);
  }

  private async flushNow(): Promise<void> {
    this.next = undefined;
    this.log ??= await open(`${this.databaseFile}-wal`, "r+");
    await this.log.datasync();
  }

  /** The log starts again only once all of it is copied, so queries wait while the last few pages are. */
  private async checkpoint(db: Database): Promise<void> {
    const pool = (this.pool ??= openPool(this.workers, "checkpoint-worker", { niceness: 0 }));
    await pool.run(this.databaseFile);
    await db.connection().execute(() => pool.run(this.databaseFile));
  }
}
