import { CLOSED_BY_ADMIN, type Listing, Refusal, type StoredMove, type TableStore } from "@wardroom/rooms";
import { z } from "zod";
import { wereMembers } from "../accounts/members.ts";
import type { Database } from "./database.ts";
import { heldBy, writeTable } from "./table-writes.ts";

const OWN_TABLES_LISTED = 200;
const OTHERS_TABLES_LISTED = 50;

/** Enough to be sure that showing it cannot break anyone's lobby. */
const soundListing = z.object({
  room: z.object({
    ...{
      id: z.string(),
      game: z.string(),
      name: z.string(),
      host: z.object({ id: z.string(), name: z.string() }),
    },
    ...{ seats: z.array(z.object({ userId: z.string(), name: z.string() })), asked: z.array(z.int()) },
  }),
  members: z.array(z.string()),
});

/** A damaged row is left out, so that it harms no other. */
export function readListing({ listing }: { listing: string }): Listing[] {
  try {
    const read = JSON.parse(listing) as Listing;
    soundListing.parse(read);
    return [read];
  } catch {
    return [];
  }
}

export function readMove({ record }: { record: string }): StoredMove {
  return JSON.parse(record) as StoredMove;
}

/** `flush` resolves once all that is committed is on the disk. */
export function tableStore(db: Database, flush: () => Promise<void>): TableStore {
  const tables = db.selectFrom("gameTable");
  const recent = tables.select("listing").where("closedAt", "is", null).orderBy("updatedAt", "desc");
  const moves = db.selectFrom("move").select("record");
  return {
    async save(table) {
      const written = await db.transaction().execute((transaction) => writeTable(transaction, table));
      await flush();
      return written;
    },

    async claim(id, owner, record) {
      const claim = db
        .updateTable("gameTable")
        .set({ owner })
        .where("id", "=", id)
        .where("record", "=", record);
      return (await claim.executeTakeFirst()).numUpdatedRows > 0n;
    },

    isHeld: async (id, owner, lastMove) =>
      (await tables
        .select("id")
        .where(heldBy(id, owner, lastMove))
        .executeTakeFirst()) !== undefined,

    async load(id) {
      const row = await tables
        .leftJoin("tableDesign", "tableId", "id")
        .select(["game", "record", "design", "closedAt"])
        .where("id", "=", id)
        .executeTakeFirst();
      if (row?.closedAt) throw new Refusal("forbidden", CLOSED_BY_ADMIN);
      return row;
    },

    isClosed: async (id) =>
      Boolean((await tables.select("closedAt").where("id", "=", id).executeTakeFirst())?.closedAt),

    areMembers: (userIds) => wereMembers(db, userIds, Date.now()),

    async delete(id) {
      await db.deleteFrom("gameTable").where("id", "=", id).execute();
    },

    listing: async (id) => (await recent.where("id", "=", id).execute()).flatMap(readListing)[0],

    async listings(userId) {
      const own = recent
        .innerJoin("tableMember", "tableId", "id")
        .where("userId", "=", userId)
        .limit(OWN_TABLES_LISTED);
      const open = recent.where("listed", "=", 1).limit(OTHERS_TABLES_LISTED);
      return [...(await own.execute()), ...(await open.execute())].flatMap(readListing);
    },

    async moves(id, first, last) {
      const span = moves.where("tableId", "=", id).where("number", ">=", first).where("number", "<=", last);
      return (await span.orderBy("number").execute()).map(readMove);
    },

    moveAnswering: async (id, ask) =>
      (await moves.where("tableId", "=", id).where("ask", "=", ask).execute()).map(readMove)[0],
  };
}
