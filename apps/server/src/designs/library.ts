import { randomBytes } from "node:crypto";
import { EXAMPLES } from "@wardroom/games/designs";
import { parse, Refusal } from "@wardroom/rooms";
import type { DesignFile, DesignShelves, DesignSummary, SavedDesign, User } from "@wardroom/rooms/protocol";
import type { DesignStore } from "../storage/designs.ts";
import type { Compiler } from "./compiler.ts";
import { draftRequest, publishRequest, saveRequest } from "./requests.ts";

const MAX_DESIGNS_PER_USER = 100;
/** The id is all that it takes to read a design. */
const ID_BYTES = 12;
const ID = /^[\w-]{1,64}$/;

function summaryOf({ id, title, about, game }: (typeof EXAMPLES)[number]): DesignSummary {
  return { id, title, about, game, author: null, published: true, revision: 1, updatedAtMs: 0 };
}

/** Everyone's designs and the examples, and who may do what with them. */
export class Library {
  constructor(
    private readonly store: DesignStore,
    private readonly compiler: Compiler,
  ) {}

  async shelves(user: User): Promise<DesignShelves> {
    const [own, gallery] = [await this.store.own(user.id), await this.store.gallery()];
    return { own, examples: EXAMPLES.map(summaryOf), gallery };
  }

  async find(id: string): Promise<SavedDesign> {
    const example = EXAMPLES.find((each) => each.id === id);
    if (example) return { ...summaryOf(example), files: [...example.source] };
    const design = ID.test(id) && (await this.store.find(id));
    if (!design) throw new Refusal("not_found", "That design has been deleted, or the link is wrong.");
    return design;
  }

  async create(author: User, request: unknown): Promise<SavedDesign> {
    const draft = parse(draftRequest, request);
    const id = randomBytes(ID_BYTES).toString("hex");
    const { game } = await this.judge(draft.files);
    if (!(await this.store.insert(id, author.id, { ...draft, game }, MAX_DESIGNS_PER_USER)))
      throw new Refusal("full", `You can keep ${MAX_DESIGNS_PER_USER} designs. Delete one first.`);
    return this.find(id);
  }

  async save(user: User, id: string, request: unknown): Promise<SavedDesign> {
    const { revision, ...draft } = parse(saveRequest, request);
    const before = await this.authored(user, id);
    const { game, problem } = await this.judge(draft.files);
    const updatedAtMs = await this.store.update(id, revision, { ...draft, game });
    if (updatedAtMs) return { ...before, ...draft, game, revision: revision + 1, updatedAtMs };

    if (problem && (await this.find(id)).revision === revision)
      throw new Refusal(
        "invalid",
        `A published design must stay playable. Mend it, or unpublish it.\n${problem}`,
      );
    throw new Refusal(
      "stale",
      "This design has been saved elsewhere since you opened it. Reload it, or save a copy.",
    );
  }

  async publish(user: User, id: string, request: unknown): Promise<SavedDesign> {
    const { published } = parse(publishRequest, request);
    const { files } = await this.authored(user, id);
    if (await this.store.publish(id, published)) return this.find(id);
    if (await this.store.isBarred(id))
      throw new Refusal(
        "forbidden",
        "An admin has unpublished this design, so it cannot be published again.",
      );
    const { problem = "Save it again first." } = await this.judge(files);
    throw new Refusal("invalid", `Only a playable design can be published.\n${problem}`);
  }

  async delete(user: User, id: string): Promise<void> {
    await this.authored(user, id);
    await this.store.delete(id);
  }

  private async authored(user: User, id: string): Promise<SavedDesign> {
    const design = await this.find(id);
    if (design.author?.id === user.id) return design;
    throw new Refusal("forbidden", "Only its author can change a design. Save a copy instead.");
  }

  /** The game that the files are playable in, or why they are not. */
  private async judge(files: DesignFile[]): Promise<{ game: string | null; problem?: string }> {
    try {
      return { game: (await this.compiler.compile(files)).game };
    } catch (error) {
      if (error instanceof Refusal && error.code === "invalid") return { game: null, problem: error.message };
      throw error;
    }
  }
}
