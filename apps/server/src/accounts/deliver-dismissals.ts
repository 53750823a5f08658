import { dismiss } from "@wardroom/rooms";
import type { Database } from "../storage/database.ts";

/** Apart from the queueing, so that `wardroom user` need not load Colyseus. */
export async function deliverDismissals(db: Database): Promise<void> {
  // Looking first keeps an idle server from taking the write lock.
  if (!(await db.selectFrom("dismissal").select("userId").limit(1).executeTakeFirst())) return;
  for (const { signInId, ...rest } of await db.deleteFrom("dismissal").returningAll().execute()) {
    dismiss({ ...rest, signInId: signInId ?? undefined });
  }
}
