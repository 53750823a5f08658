import { isListedFor, type Listing, type TableWrite } from "@wardroom/rooms";
import { type RawBuilder, sql, type SqlBool } from "kysely";
import { nameKey } from "../accounts/names.ts";
import type { Database } from "./database.ts";
import { insertResult } from "./results.ts";

/** The columns that say how a table is listed and found. */
export function listingColumns(listing: Listing): { listed: number; searchKey: string; listing: string } {
  return {
    listed: Number(isListedFor("", listing)),
    searchKey: searchKeyOf(listing),
    listing: JSON.stringify(listing),
  };
}

/** What an admin's search looks through. */
export function searchKeyOf({ room: { id, game, name, host, seats } }: Listing): string {
  return nameKey([id, game, name, host.name, ...seats.map((seat) => seat.name)].join(" "));
}

// What every move runs is written as SQL, because Kysely takes longer to build these than the database to run them.

/** The row of a table that this owner may write: nobody has claimed it since, and it has no later move. */
export function heldBy(id: string, owner: string, lastMove: number): RawBuilder<SqlBool> {
  return sql`"id" = ${id} and "owner" = ${owner}
    and not exists (select 1 from "move" where "tableId" = ${id} and "number" > ${lastMove})`;
}

/** An update locks the row, so a claim comes wholly before this transaction or wholly after it. */
async function writeRow(
  db: Database,
  { owner, isNew, routine, record, listing }: TableWrite,
): Promise<boolean> {
  const { id, game, progress } = record;
  const [json, held] = [JSON.stringify(record), heldBy(id, owner, progress?.moves ?? -1)];
  if (routine) {
    const update = sql`update "gameTable" set "record" = ${json}, "listing" = ${JSON.stringify(listing)} where ${held}`;
    return (await update.execute(db)).numAffectedRows !== 0n;
  }
  const row = { record: json, updatedAt: new Date().toISOString(), ...listingColumns(listing) };
  if (isNew)
    await db
      .insertInto("gameTable")
      .values({ id, game, owner, ...row })
      .execute();
  else if ((await db.updateTable("gameTable").set(row).where(held).executeTakeFirst()).numUpdatedRows === 0n)
    return false;
  await writeMembers(db, id, listing.members);
  return true;
}

async function writeMembers(db: Database, tableId: string, members: string[]): Promise<void> {
  await db
    .deleteFrom("tableMember")
    .where("tableId", "=", tableId)
    .where("userId", "not in", members)
    .execute();
  await db
    .insertInto("tableMember")
    .values(members.map((userId) => ({ tableId, userId })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Call it in a transaction. It writes nothing, and says so, if the table is no longer this owner's. */
export async function writeTable(db: Database, write: TableWrite): Promise<boolean> {
  const { record, move, result, design } = write;
  const tableId = record.id;
  if (!(await writeRow(db, write))) return false;
  if (design !== undefined) await db.deleteFrom("tableDesign").where("tableId", "=", tableId).execute();
  if (design) await db.insertInto("tableDesign").values({ tableId, design }).execute();
  if (move) {
    await sql`insert into "move" ("tableId", "number", "ask", "record")
      values (${tableId}, ${move.number}, ${move.ask}, ${JSON.stringify(move)})`.execute(db);
  }
  if (result) await insertResult(db, result);
  return true;
}
