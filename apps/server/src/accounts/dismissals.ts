import type { Database } from "../storage/database.ts";
import type { AccountTables } from "./tables.ts";

/**
 * `wardroom user` is another process and cannot reach the server's sockets. So a change that should close
 * some leaves a dismissal in the database, in its own transaction, and the server delivers it.
 */
export async function queueDismissal(db: Database, dismissal: AccountTables["dismissal"]): Promise<void> {
  await db.insertInto("dismissal").values(dismissal).execute();
}

/** Each is dismissed by its id, which spares a sign-in made before the dismissal is delivered. */
export async function endSignIns(
  db: Database,
  userId: string,
  { only, except }: { only?: string; except?: string } = {},
): Promise<void> {
  let ending = db.deleteFrom("session").where("userId", "=", userId);
  if (only) ending = ending.where("id", "=", only);
  if (except) ending = ending.where("id", "!=", except);
  for (const { id } of await ending.returning("id").execute()) {
    await queueDismissal(db, { userId, signInId: id, why: "signedOut" });
  }
}
