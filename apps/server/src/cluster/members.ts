import type { Redis } from "ioredis";

const MEMBERS = "wardroom:processes";
/** A process that has been silent for this long is taken for dead, and its tables are free. */
const DEAD_AFTER_MS = 5000;
/** Redis's clock stamps each beat, so the machines' own need not agree. */
const BEAT = `
  local time = redis.call('time')
  local now = time[1] .. string.format('%03d', math.floor(time[2] / 1000))
  local added = redis.call('hset', KEYS[1], ARGV[1], now .. ' ' .. ARGV[2])
  return {now, added, redis.call('hvals', KEYS[1])}`;

/** What a process says of itself each second. */
export interface Member {
  id: string;
  takesRooms: boolean;
  load: number;
  /** Which build of the page it serves, and since when. */
  page: string;
  startedAtMs: number;
}

export interface RollCall {
  living: Member[];
  dead: Member[];
  /** Redis did not know this process: it has just started or been given up for dead, or Redis has lost its data. */
  wasForgotten: boolean;
}

export async function beat(redis: Redis, self: Member): Promise<RollCall> {
  const [now, added, entries] = (await redis.eval(BEAT, 1, MEMBERS, self.id, JSON.stringify(self))) as [
    string,
    number,
    string[],
  ];
  const call: RollCall = { living: [], dead: [], wasForgotten: added === 1 };
  for (const entry of entries) {
    const silentMs = Number(now) - parseInt(entry);
    call[silentMs > DEAD_AFTER_MS ? "dead" : "living"].push(
      JSON.parse(entry.slice(entry.indexOf(" "))) as Member,
    );
  }
  return call;
}

export async function strikeOff(redis: Redis, id: string): Promise<void> {
  await redis.hdel(MEMBERS, id);
}
