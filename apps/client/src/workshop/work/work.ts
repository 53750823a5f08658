import { type DesignDraft, MAX_DESIGN_TITLE_LENGTH, type SavedDesign } from "@wardroom/rooms/protocol";
import { dequal } from "dequal/lite";
import { ApiError } from "../../shell/api.ts";
import { isNew } from "../address.ts";
import type { designs } from "./designs.ts";
import type { Drawer } from "./drawer.ts";

export interface WorkParts {
  userId: string;
  designs: typeof designs;
  drawer: Drawer;
  template: DesignDraft;
}

export interface WorkState {
  id: string;
  draft: DesignDraft;
  /** The design as the server last gave it. A new one has none. */
  saved: SavedDesign | undefined;
  /** The saved revision that the draft started from. */
  revision: number;
  /** Whether the draft was found in the browser, and has not been saved since. */
  restored: boolean;
  /** Whether the browser refused to keep the draft. */
  atRisk: boolean;
  /** Why the last save could not go where it was meant to. */
  clash: "changed" | "deleted" | undefined;
}

function draftOf({ title, about, files }: DesignDraft): DesignDraft {
  return { title, about, files };
}

function isSame(a: DesignDraft, b: DesignDraft): boolean {
  return dequal(draftOf(a), draftOf(b));
}

/** A design that is open in the editor: its draft, which the browser keeps, and its saves. */
export class Work {
  private readonly listeners = new Set<() => void>();
  private edited = false;

  private constructor(
    private state: WorkState,
    private readonly parts: WorkParts,
  ) {}

  /** `null` if neither the server nor this browser has anything under that id. */
  static async open(id: string, parts: WorkParts): Promise<Work | null> {
    const saved = isNew(id) ? undefined : await parts.designs.find(id);
    const found = parts.drawer.take(id);
    if (!saved && !found && !isNew(id)) return null;
    const unsaved = found && !(saved && isSame(found.draft, saved)) ? found : undefined;
    if (!unsaved) parts.drawer.empty();
    const draft = unsaved?.draft ?? draftOf(saved ?? parts.template);
    const revision = (unsaved ?? saved)?.revision ?? 0;
    const restored = Boolean(unsaved && saved);
    return new Work({ id, draft, saved, revision, restored, atRisk: false, clash: undefined }, parts);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly current = (): WorkState => this.state;

  isOwn(): boolean {
    return this.state.saved?.author?.id === this.parts.userId;
  }

  isChanged(): boolean {
    return !isSame(this.state.draft, this.state.saved ?? this.parts.template);
  }

  edit(change: Partial<DesignDraft>): void {
    this.edited = true;
    this.keep({ draft: { ...this.state.draft, ...change } });
  }

  /** Another tab that carried on from this draft has emptied its drawer, so this fills it again. */
  leave(): void {
    if (this.edited) this.keep({});
  }

  /** Saves in place if the design is the user's own, and as a new one if not. It gives nothing after a clash. */
  async save(revision = this.state.revision): Promise<SavedDesign | undefined> {
    if (!this.isOwn()) return this.saveCopy();
    const { id, draft } = this.state;
    try {
      return this.accept(await this.parts.designs.update(id, draft, revision), draft);
    } catch (error) {
      if (!(error instanceof ApiError) || !["stale", "not_found"].includes(error.code)) throw error;
      const latest = await this.parts.designs.find(id);
      // An earlier save may have arrived although its answer did not.
      if (latest && isSame(latest, draft)) return this.accept(latest, draft);
      this.keep({ saved: latest, clash: latest ? "changed" : "deleted" });
      return undefined;
    }
  }

  /** Replaces the version that another tab saved. */
  overwrite(): Promise<SavedDesign | undefined> {
    return this.save(this.state.saved?.revision);
  }

  /** The work carries on in the copy, and the original stays as it was last saved. */
  async saveCopy(): Promise<SavedDesign> {
    const { draft, saved } = this.state;
    const mark = draft.title === saved?.title ? " (copy)" : "";
    const title = draft.title.slice(0, MAX_DESIGN_TITLE_LENGTH - mark.length) + mark;
    return this.accept(await this.parts.designs.create({ ...draft, title }), draft);
  }

  /** The design as it is on screen, under an id that others can use. */
  async settle(): Promise<SavedDesign | undefined> {
    return this.state.saved && !this.isChanged() ? this.state.saved : this.save();
  }

  async publish(published: boolean): Promise<void> {
    const design = published ? await this.settle() : this.state.saved;
    if (!design) return;
    await this.parts.designs.publish(design.id, published);
    this.update({ saved: { ...(this.state.saved ?? design), published } });
  }

  /** Goes back to the saved version. */
  revert(): void {
    const { saved } = this.state;
    const draft = draftOf(saved ?? this.parts.template);
    this.keep({ draft, revision: saved?.revision ?? 0, restored: false, clash: undefined });
  }

  async remove(): Promise<void> {
    if (this.isOwn()) await this.parts.designs.remove(this.state.id);
    this.revert();
  }

  dismiss(): void {
    this.update({ clash: undefined, restored: false });
  }

  private accept(saved: SavedDesign, sent: DesignDraft): SavedDesign {
    // The server may tidy what it was sent, but whatever was typed meanwhile stays.
    const pick = <Key extends keyof DesignDraft>(key: Key): DesignDraft[Key] =>
      this.state.draft[key] === sent[key] ? saved[key] : this.state.draft[key];
    const draft = { title: pick("title"), about: pick("about"), files: pick("files") };
    this.keep({ id: saved.id, draft, saved, revision: saved.revision, restored: false, clash: undefined });
    return saved;
  }

  private keep(change: Partial<WorkState>): void {
    this.state = { ...this.state, ...change };
    const { id, draft, revision } = this.state;
    const changed = this.isChanged();
    if (!changed) this.parts.drawer.empty();
    this.update({ atRisk: changed && !this.parts.drawer.put({ id, draft, revision }) });
  }

  private update(change: Partial<WorkState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}
