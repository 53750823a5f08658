import { matchMaker } from "@colyseus/core";
import { announce } from "@wardroom/rooms";
import { sql } from "kysely";
import { readListing } from "../storage/tables.ts";
import { BATCH_ROWS, type Round } from "./round.ts";

interface OldTable {
  id: string;
  updatedAt: string;
  listing: string;
}

/** A table whose listing is damaged may have been saved, so it counts as saved. */
export function isSaved(row: { listing: string }): boolean {
  return readListing(row)[0]?.room.saved ?? true;
}

/** A finished game is the replay on its people's profiles, for as long as any of them is left. */
async function isSomeonesRecord({ db }: Round, table: OldTable): Promise<boolean> {
  if (readListing(table)[0]?.room.phase !== "over") return false;
  const people = db.selectFrom("tableMember").innerJoin("user", "user.id", "userId").select("userId");
  return (await people.where("tableId", "=", table.id).limit(1).executeTakeFirst()) !== undefined;
}

/** Waking takes the same lock, and a table that has changed since it was read is left alone. */
function deleteIfAsleep({ db, cluster, deleted }: Round, { id, updatedAt }: OldTable): Promise<void> {
  return cluster.exclusively(id, async () => {
    if ((await matchMaker.findRoomsByIds([id])).has(id)) return;
    const deletion = db.deleteFrom("gameTable").where("id", "=", id).where("updatedAt", "=", updatedAt);
    if ((await deletion.executeTakeFirst()).numDeletedRows === 0n) return;
    deleted.tables++;
    announce({ kind: "closed", id });
  });
}

export async function expireTables(round: Round): Promise<void> {
  let last: Omit<OldTable, "listing"> | undefined = { updatedAt: "", id: "" };
  while (last) {
    const tables: OldTable[] = await round.db
      .selectFrom("gameTable")
      .select(["id", "updatedAt", "listing"])
      .where("updatedAt", "<", round.cutoff)
      .where(sql<boolean>`("updatedAt", "id") > (${last.updatedAt}, ${last.id})`)
      .orderBy("updatedAt")
      .orderBy("id")
      .limit(BATCH_ROWS)
      .execute();
    for (const table of tables) {
      await round.breathe();
      if (!isSaved(table) && !(await isSomeonesRecord(round, table))) await deleteIfAsleep(round, table);
    }
    last = tables.at(-1);
  }
}
