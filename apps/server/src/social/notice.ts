import { post } from "@wardroom/rooms";
import type { Notice } from "@wardroom/rooms/protocol";
import { type Database, takeTurn } from "../storage/database.ts";

export async function currentNotice(db: Database): Promise<Notice | null> {
  return (await db.selectFrom("notice").selectAll().executeTakeFirst()) ?? null;
}

/** Replaces the notice, or with `null` takes it down, on every open page too. */
export async function setNotice(db: Database, text: string | null): Promise<Notice | null> {
  const notice = text === null ? null : { text, postedAt: new Date().toISOString() };
  await db.transaction().execute(async (transaction) => {
    await takeTurn(transaction);
    await transaction.deleteFrom("notice").execute();
    if (notice) await transaction.insertInto("notice").values(notice).execute();
  });
  post({ type: "notice", message: { notice } });
  return notice;
}
