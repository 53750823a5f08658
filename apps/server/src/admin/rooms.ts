import { announce, awakeListings, closeAsAdmin, Refusal } from "@wardroom/rooms";
import type { AdminRoom, Page } from "@wardroom/rooms/protocol";
import { nameKey } from "../accounts/names.ts";
import { pageOf } from "../records/paging.ts";
import type { Database } from "../storage/database.ts";
import { searchKeyOf } from "../storage/table-writes.ts";
import { readListing } from "../storage/tables.ts";
import { contains, type Search } from "./search.ts";

/** The rooms that are awake, newest first, and then the sleeping tables, last played first. */
export async function findRooms(db: Database, { search, page }: Search): Promise<Page<AdminRoom>> {
  const key = nameKey(search);
  const listings = await awakeListings();
  const awake = listings
    .filter((listing) => !key || searchKeyOf(listing).includes(key))
    .map(({ room }) => ({ ...room, closed: false }))
    .sort((a, b) => b.createdAtMs - a.createdAtMs);
  const stored = db
    .selectFrom("gameTable")
    .select(["listing", "closedAt"])
    .where("id", "not in", ["", ...listings.map(({ room }) => room.id)])
    .where(contains("searchKey", key))
    .orderBy("updatedAt", "desc")
    .orderBy("id", "desc");
  return pageOf(page, async (limit, offset) => {
    const first = awake.slice(offset, offset + limit);
    const rest = stored.limit(limit - first.length).offset(Math.max(0, offset - awake.length));
    const asleep = (await rest.execute()).flatMap((row) =>
      readListing(row).map(({ room }) => ({ ...room, closed: row.closedAt !== null })),
    );
    return [...first, ...asleep];
  });
}

/** A table keeps every row, and is marked first so that nobody can wake it again. An arena simply ends. */
export async function closeRoom(db: Database, id: string): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable("gameTable")
    .set({ closedAt: new Date().toISOString() })
    .where("id", "=", id)
    .executeTakeFirst();
  if (!(await closeAsAdmin(id)) && numUpdatedRows === 0n)
    throw new Refusal("not_found", "There is no such room.");
}

export async function reopenTable(db: Database, id: string): Promise<void> {
  const rows = await db
    .updateTable("gameTable")
    .set({ closedAt: null })
    .where("id", "=", id)
    .where("closedAt", "is not", null)
    .returning("listing")
    .execute();
  if (rows.length === 0) throw new Refusal("not_found", "There is no such closed table.");
  for (const listing of rows.flatMap(readListing)) announce({ kind: "changed", listing, minor: false });
}
