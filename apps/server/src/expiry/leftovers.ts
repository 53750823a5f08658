import type { DeleteResult } from "kysely";
import { BATCH_ROWS, type Round } from "./round.ts";

async function inBatches(
  round: Round,
  kind: keyof Round["deleted"],
  deletion: { executeTakeFirst(): Promise<DeleteResult> },
): Promise<void> {
  for (;;) {
    await round.breathe();
    const { numDeletedRows } = await deletion.executeTakeFirst();
    if (numDeletedRows === 0n) return;
    round.deleted[kind] += Number(numDeletedRows);
  }
}

/** Sign-ins that have run out, and invitations that nobody came for. */
export async function expireLeftovers(round: Round): Promise<void> {
  const { db, now, cutoff } = round;
  const dead = db.selectFrom("session").select("id").where("expiresAt", "<", now).limit(BATCH_ROWS);
  await inBatches(round, "signIns", db.deleteFrom("session").where("id", "in", dead));
  const invited = db.selectFrom("invitation").select("toId").where("sentAt", "<", cutoff).limit(BATCH_ROWS);
  await inBatches(
    round,
    "invitations",
    db.deleteFrom("invitation").where("toId", "in", invited).where("sentAt", "<", cutoff),
  );
}
