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

/** Refuses a task while the same user's last one is under way. A process that dies frees it after `atMostMs`. */
export async function oneAtATime(
  action: string,
  who: string,
  atMostMs: number,
  task: () => Promise<void>,
): Promise<void> {
  const key = `wardroom:busy:${action}:${who}`;
  if ((await matchMaker.presence.incr(key)) > 1)
    throw new Refusal("too_many", `You have a ${action} running already. Stop it, or wait for it.`);
  matchMaker.presence.expire(key, Math.ceil(atMostMs / 1000));
  await task().finally(() => matchMaker.presence.del(key));
}
