import { Refusal } from "@wardroom/rooms";
import type { AdminDesign, Page } from "@wardroom/rooms/protocol";
import { nameKey } from "../accounts/names.ts";
import { pageOf } from "../records/paging.ts";
import type { Database } from "../storage/database.ts";
import { contains, type Search } from "./search.ts";

/** Published ones, by part of a title or of an author's name, last saved first. */
export function findDesigns(db: Database, { search, page }: Search): Promise<Page<AdminDesign>> {
  const designs = db
    .selectFrom("design")
    .innerJoin("user", "user.id", "authorId")
    .select(["design.id", "title", "about", "game", "authorId", "name"])
    .where("published", "=", 1)
    .where((is) =>
      is.or([contains("title", search), contains("nameKey", nameKey(search)), is("design.id", "=", search)]),
    )
    .orderBy("design.updatedAt", "desc")
    .orderBy("design.id");
  return pageOf(page, async (limit, offset) => {
    const rows = await designs.limit(limit).offset(offset).execute();
    return rows.map(({ authorId, name, ...design }) => ({ ...design, author: { id: authorId, name } }));
  });
}

/** Its author keeps it, and cannot publish it again. */
export async function barDesign(db: Database, id: string): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable("design")
    .set({ published: 0, barredAt: new Date().toISOString() })
    .where("id", "=", id)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) throw new Refusal("not_found", "There is no such design.");
}
