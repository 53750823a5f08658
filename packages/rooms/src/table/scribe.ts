import { generateId } from "@colyseus/core";
import { dequal } from "dequal/lite";
import { isListedAlike, type Listing } from "../listing.ts";
import { Refusal } from "../refusal.ts";
import { storedForm, type TableDesign } from "./design.ts";
import type { TableRecord, TableStore, TableWrite } from "./store.ts";
import type { WordList } from "./word-list.ts";

/** How far the time of a table's last change, by which lists are sorted, may lag in a quick game. */
const REFILE_MS = 30_000;

/** A table, with what its record only names. */
export interface WholeTable {
  record: TableRecord;
  design: TableDesign | undefined;
  words: WordList | undefined;
}

/** Writes one opening of a table to the store, and remembers enough to leave out what is there already. */
export class Scribe {
  private readonly owner = generateId(12);
  private isNew = true;
  /** Whether `last` is known to be what the store holds. It takes a write that went through. */
  private isCertain = false;
  /** The last write that was not routine. */
  private filed: { listing: Listing; atMs: number } | undefined;

  private constructor(
    private readonly tables: TableStore,
    public last: WholeTable,
  ) {}

  /** `storedAs` is the JSON that a table which wakes was read from. It is taken from any earlier owner. */
  static async open(tables: TableStore, table: WholeTable, storedAs: string | undefined): Promise<Scribe> {
    const scribe = new Scribe(tables, table);
    if (storedAs === undefined) return scribe;
    if (!(await tables.claim(table.record.id, scribe.owner, storedAs))) throw moved();
    scribe.isNew = false;
    return scribe;
  }

  hasWritten(record: TableRecord): boolean {
    // The game's state is long, and changes only with the count of moves.
    const brief = (whole: TableRecord): object => ({ ...whole, progress: whole.progress?.moves });
    return this.isCertain && dequal(brief(record), brief(this.last.record));
  }

  async write(table: WholeTable, change: Pick<TableWrite, "listing" | "move" | "result">): Promise<void> {
    const { owner, isNew, filed } = this;
    const { record, design } = table;
    const { listing, move, result } = change;
    const routine =
      filed !== undefined && Date.now() - filed.atMs < REFILE_MS && isListedAlike(listing, filed.listing);
    const write: TableWrite = { owner, isNew, routine, record, listing, move, result };
    if (design !== this.last.design || !this.isCertain) write.design = design ? storedForm(design) : null;
    try {
      if (!(await this.tables.save(write))) throw moved();
    } catch (error) {
      this.filed = undefined;
      // It may have landed all the same, so the next write must put the design right too.
      if (write.design !== undefined) this.isCertain = false;
      throw error;
    }
    this.isNew = false;
    this.isCertain = true;
    this.last = table;
    if (!routine) this.filed = { listing, atMs: Date.now() };
  }

  /** Whether the store has no other owner for the table, and no move that this opening does not know. */
  async isHeld(): Promise<boolean> {
    const { id, progress } = this.last.record;
    return this.isNew || this.tables.isHeld(id, this.owner, progress?.moves ?? -1);
  }
}

function moved(): Refusal {
  return new Refusal(
    "unavailable",
    "The table has moved to another part of the server. Try again in a moment.",
  );
}
