import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { RedisPresence } from "@colyseus/redis-presence";
import { Refusal } from "@wardroom/rooms";
import { Redis } from "ioredis";

const RETRY_MS = 250;
/** A lock outlives a holder that dies by this long. It only saves work: the database decides who owns a table. */
const LOCK_MS = 4000;
const LOCK_RETRY_MS = 20;
const COUNTER_SECONDS = 600;
const UNLOCK = "if redis.call('get', KEYS[1]) == ARGV[1] then redis.call('del', KEYS[1]) end";
const COUNT = `
  local count = redis.call('incr', KEYS[1])
  if count == 1 then redis.call('expire', KEYS[1], ARGV[1]) end
  return count`;

export function redisAway(): Refusal {
  return new Refusal(
    "unavailable",
    "The server has lost touch with the rest of its cluster. Try again in a moment.",
  );
}

/** While Redis is away, commands wait and never fail: Colyseus does not catch most of its own. */
export async function connect(url: string): Promise<Redis> {
  const redis = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
  });
  let fault: NodeJS.ErrnoException | undefined;
  redis.on("error", (error) => (fault = error));
  try {
    await redis.connect();
    return redis;
  } catch (cause) {
    redis.disconnect();
    throw new Error(`Cannot reach Redis at ${new URL(url).host}: ${fault?.message || fault?.code}`, {
      cause,
    });
  }
}

export class SharedPresence extends RedisPresence {
  constructor(private readonly redis: Redis) {
    super(redis);
    // The subscriber is a copy, and would otherwise wait for its first command to connect.
    void this.sub.connect().catch(() => undefined);
  }

  /** A counter whose process died before it could set an expiry would otherwise refuse someone for ever. */
  override async incr(key: string): Promise<number> {
    return Number(await this.redis.eval(COUNT, 1, key, COUNTER_SECONDS));
  }

  /** The driver closes the other connection, after Colyseus's last words on it. */
  override shutdown(): void {
    this.sub.disconnect();
  }
}

export async function withLock<Result>(
  redis: Redis,
  name: string,
  task: () => Promise<Result>,
): Promise<Result> {
  const [key, token] = [`wardroom:lock:${name}`, randomUUID()];
  while (!(await redis.set(key, token, "PX", LOCK_MS, "NX"))) await pause(LOCK_RETRY_MS);
  return task().finally(() => redis.eval(UNLOCK, 1, key, token));
}
