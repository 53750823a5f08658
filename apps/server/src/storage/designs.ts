import type { DesignDraft, DesignFile, DesignSummary, SavedDesign } from "@wardroom/rooms/protocol";
import { type Database, type Tables, takeTurn } from "./database.ts";

const GALLERY_SIZE = 200;
// prettier-ignore
const SUMMARY = [
  "design.id", "design.updatedAt", "authorId", "user.name", "title", "about", "game", "published", "revision",
] as const;

type Content = DesignDraft & Pick<DesignSummary, "game">;

/** Each change checks its condition in the write itself, so two at once cannot both pass. It says if it was made. */
export interface DesignStore {
  find(id: string): Promise<SavedDesign | undefined>;
  /** Both are newest first. */
  own(userId: string): Promise<DesignSummary[]>;
  gallery(): Promise<DesignSummary[]>;
  /** Unless the author has `most` already. */
  insert(id: string, authorId: string, content: Content, most: number): Promise<boolean>;
  /** Unless it has moved on from `revision`, or is published and would have no game. It gives the time. */
  update(id: string, revision: number, content: Content): Promise<number | undefined>;
  /** It publishes only a design that has a game, and that no admin has unpublished. */
  publish(id: string, published: boolean): Promise<boolean>;
  isBarred(id: string): Promise<boolean>;
  delete(id: string): Promise<void>;
}

function summaryOf(row: Omit<Tables["design"], "files" | "barredAt"> & { name: string }): DesignSummary {
  const { authorId, name, published, updatedAt, ...rest } = row;
  return {
    ...rest,
    author: { id: authorId, name },
    published: published === 1,
    updatedAtMs: Date.parse(updatedAt),
  };
}

function columnsOf({
  files,
  ...rest
}: Content): Omit<Content, "files"> & { files: string; updatedAt: string } {
  return { ...rest, files: JSON.stringify(files), updatedAt: new Date().toISOString() };
}

/** `flush` resolves once all that is committed is on the disk. */
export function designStore(db: Database, flush: () => Promise<void>): DesignStore {
  const designs = db
    .selectFrom("design")
    .innerJoin("user", "user.id", "authorId")
    .select(SUMMARY)
    .orderBy("design.updatedAt", "desc");

  async function durably<Result>(write: Promise<Result>): Promise<Result> {
    const result = await write;
    await flush();
    return result;
  }

  return {
    async find(id) {
      const row = await designs.select("files").where("design.id", "=", id).executeTakeFirst();
      return row && { ...summaryOf(row), files: JSON.parse(row.files) as DesignFile[] };
    },

    own: async (userId) => (await designs.where("authorId", "=", userId).execute()).map(summaryOf),

    async gallery() {
      const shown = designs.where("published", "=", 1).where("user.bannedAt", "is", null);
      return (await shown.limit(GALLERY_SIZE).execute()).map(summaryOf);
    },

    insert: (id, authorId, content, most) =>
      durably(
        db.transaction().execute(async (transaction) => {
          await takeTurn(transaction);
          const row = { id, authorId, published: 0, revision: 1, ...columnsOf(content) };
          await transaction.insertInto("design").values(row).execute();
          const kept = await transaction
            .selectFrom("design")
            .select("id")
            .where("authorId", "=", authorId)
            .execute();
          if (kept.length > most) await transaction.deleteFrom("design").where("id", "=", id).execute();
          return kept.length <= most;
        }),
      ),

    async update(id, revision, content) {
      const columns = { ...columnsOf(content), revision: revision + 1 };
      const update = db
        .updateTable("design")
        .set(columns)
        .where("id", "=", id)
        .where("revision", "=", revision);
      const allowed = content.game === null ? update.where("published", "=", 0) : update;
      const { numUpdatedRows } = await durably(allowed.executeTakeFirst());
      return numUpdatedRows > 0 ? Date.parse(columns.updatedAt) : undefined;
    },

    async publish(id, published) {
      const update = db
        .updateTable("design")
        .set({ published: Number(published) })
        .where("id", "=", id);
      const allowed = published ? update.where("game", "is not", null).where("barredAt", "is", null) : update;
      return (await durably(allowed.executeTakeFirst())).numUpdatedRows > 0;
    },

    async isBarred(id) {
      const row = await db.selectFrom("design").select("barredAt").where("id", "=", id).executeTakeFirst();
      return Boolean(row?.barredAt);
    },

    async delete(id) {
      await durably(db.deleteFrom("design").where("id", "=", id).execute());
    },
  };
}
