import { type IRoomCache, matchMaker } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import type { Redis } from "ioredis";

const ROOMS = "roomcaches";
/** Sets or, without a value, deletes an entry, but only while it names this process. */
const IF_HELD = `
  local entry = redis.call('hget', KEYS[1], ARGV[1])
  if not entry or not string.find(entry, '"processId":"' .. ARGV[2] .. '"', 1, true) then return 0 end
  if ARGV[3] then redis.call('hset', KEYS[1], ARGV[1], ARGV[3]) else redis.call('hdel', KEYS[1], ARGV[1]) end
  return 1`;

/**
 * Colyseus's list of rooms in Redis. A table keeps its id from one process to the next, so here a process can change
 * only its own entries: one that stalled and woke must not overwrite or remove its successor's.
 */
export class OwnedDriver extends RedisDriver {
  /** Colyseus changes these objects in place. */
  private readonly own = new Map<string, IRoomCache>();

  constructor(private readonly redis: Redis) {
    super(redis);
  }

  override persist(room: IRoomCache, create = false): Promise<boolean> {
    if (!create) return this.ifHeld(room.roomId, room.processId, JSON.stringify(room));
    this.own.set(room.roomId, room);
    return super.persist(room);
  }

  /** Colyseus updates only its counts of clients and its own lock, which nothing here reads. */
  override update(): Promise<boolean> {
    return Promise.resolve(true);
  }

  override remove(roomId: string): Promise<boolean> {
    this.own.delete(roomId);
    return this.ifHeld(roomId, matchMaker.processId);
  }

  override async cleanup(processId: string): Promise<void> {
    await this.removeAll(processId);
  }

  /** Returns the ids of the entries that this call was the one to remove. */
  async removeAll(processId: string, wanted: (roomId: string) => boolean = () => true): Promise<string[]> {
    const ids = (await this.query({ processId })).map(({ roomId }) => roomId).filter(wanted);
    const removed = await Promise.all(ids.map((id) => this.ifHeld(id, processId)));
    return ids.filter((_, at) => removed[at]);
  }

  /** Redis may have come back empty, or from an old snapshot. */
  async restore(): Promise<void> {
    await this.removeAll(matchMaker.processId, (id) => !this.own.has(id));
    await Promise.all(
      Array.from(this.own, ([id, room]) => this.redis.hsetnx(ROOMS, id, JSON.stringify(room))),
    );
  }

  private async ifHeld(roomId: string, processId: string, ...entry: string[]): Promise<boolean> {
    return (await this.redis.eval(IF_HELD, 1, ROOMS, roomId, processId, ...entry)) === 1;
  }
}
