import { matchMaker } from "@colyseus/core";
import { Refusal } from "@wardroom/rooms";

const WINDOW_SECONDS = 60;

/** Counts in Colyseus's presence, so that every process shares the count. */
export async function limitPerMinute(limit: number, action: string, who: string): Promise<void> {
  const key = `wardroom:rate:${action}:${who}`;
  const count = await matchMaker.presence.incr(key);
  if (count === 1) matchMaker.presence.expire(key, WINDOW_SECONDS);
  if (count > limit) throw new Refusal("too_many", `Too many ${action}. Try again in a minute.`);
}
