import type { DesignDraft } from "@wardroom/rooms/protocol";
import { z } from "zod";
import { randomName } from "../address.ts";

export interface Unsaved {
  id: string;
  draft: DesignDraft;
  /** The saved revision that it started from. */
  revision: number;
  atMs: number;
}

const unsaved = z.object({
  id: z.string(),
  draft: z.object({
    title: z.string(),
    about: z.string(),
    files: z.array(z.object({ path: z.string(), text: z.string() })).min(1),
  }),
  revision: z.number(),
  atMs: z.number(),
});

/** A browser may refuse its storage, or have none left. */
function tryStorage<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Where one editor keeps unsaved work in the browser. Each has its own, so two tabs cannot overwrite each other. */
export class Drawer {
  private readonly prefix: string;
  private readonly key: string;
  /** The drawer that this one's work was taken from, and what it held then. */
  private taken: { key: string; json: string } | undefined;

  constructor(userId: string) {
    this.prefix = `wardroom.unsaved.${userId}.`;
    this.key = this.prefix + randomName();
  }

  /** What this user has in every drawer, newest first. */
  list(): Unsaved[] {
    return this.entries().map(({ work }) => work);
  }

  /** The newest work on a design. It stays where it is until this drawer is filled or emptied. */
  take(id: string): Unsaved | undefined {
    const entry = this.entries().find(({ work }) => work.id === id);
    this.taken = entry;
    return entry?.work;
  }

  /** Whether the browser kept it. */
  put(work: Omit<Unsaved, "atMs">): boolean {
    const kept = tryStorage(() => {
      localStorage.setItem(this.key, JSON.stringify({ ...work, atMs: Date.now() }));
      this.emptyTaken();
      return true;
    });
    return kept ?? false;
  }

  empty(): void {
    tryStorage(() => {
      localStorage.removeItem(this.key);
      this.emptyTaken();
    });
  }

  private emptyTaken(): void {
    // If it has changed, the tab that owns it has gone on working.
    if (this.taken && localStorage.getItem(this.taken.key) === this.taken.json)
      localStorage.removeItem(this.taken.key);
    this.taken = undefined;
  }

  private entries(): { key: string; json: string; work: Unsaved }[] {
    return (tryStorage(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(this.prefix))
      .flatMap((key) => {
        const json = localStorage.getItem(key) ?? "";
        const work = tryStorage(() => unsaved.parse(JSON.parse(json)));
        return work ? [{ key, json, work }] : [];
      })
      .sort((a, b) => b.work.atMs - a.work.atMs);
  }
}
