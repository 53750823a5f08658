import { matchMaker } from "@colyseus/core";
import type { Redis } from "ioredis";
import type { Logger } from "pino";
import type { Probe } from "../health.ts";
import { OwnedDriver } from "./driver.ts";
import { beat, type Member, strikeOff } from "./members.ts";
import type { Membership, Self } from "./membership.ts";
import { connect, redisAway, SharedPresence, withLock } from "./redis.ts";

/** After an outage everyone looks dead, until they have had time to say otherwise. */
const BEATS_BEFORE_JUDGING = 3;
/** More than once, because another process may be halfway through waking one of these tables. */
const BEATS_THAT_RECONCILE = [1, 3, 10];
const LAPSE_MS = 3000;
/** Until the next beat says better, so that a burst of new rooms is spread. */
const LOAD_OF_A_NEW_ROOM = 5;

export class RedisMembership implements Membership {
  readonly colyseus: { presence: SharedPresence; driver: OwnedDriver };
  private living: Member[] = [];
  /** In a row, since this process started or was out of touch. */
  private beats = 0;
  private beatAtMs = 0;

  private constructor(
    private readonly redis: Redis,
    private readonly log: Logger,
  ) {
    this.colyseus = { presence: new SharedPresence(redis), driver: new OwnedDriver(redis) };
    // Colyseus's own checks would give a stalled process its tables back when it woke.
    matchMaker.setHealthChecksEnabled(false);
    redis.on("close", () => (this.beats = 0));
  }

  static async join(url: string, log: Logger): Promise<Membership> {
    return new RedisMembership(await connect(url), log);
  }

  hosts(): string[] {
    const hosts = this.living.filter(({ takesRooms }) => takesRooms).sort((a, b) => a.load - b.load);
    if (hosts[0]) hosts[0].load += LOAD_OF_A_NEW_ROOM;
    return hosts.map(({ id }) => id);
  }

  exclusively<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    return withLock(this.redis, key, task);
  }

  isNewerPage(page: string): boolean {
    const own = this.living.find(({ id }) => id === matchMaker.processId);
    return this.living.some((other) => other.page === page && other.startedAtMs > (own?.startedAtMs ?? 0));
  }

  enrol(self: Self): Probe[] {
    return [
      {
        name: "Redis",
        refusal: redisAway,
        onCut: (listener) => void this.redis.on("close", listener),
        run: () => this.beat(self),
      },
    ];
  }

  async leave(): Promise<void> {
    await strikeOff(this.redis, matchMaker.processId);
  }

  private async beat(self: Self): Promise<void> {
    const { driver } = this.colyseus;
    const { living, dead, wasForgotten } = await beat(this.redis, {
      id: matchMaker.processId,
      ...self.describe(),
    });
    this.living = living;
    if (wasForgotten || performance.now() - this.beatAtMs > LAPSE_MS) this.beats = 0;
    this.beatAtMs = performance.now();
    this.beats++;
    const chores = async (): Promise<void> => {
      if (BEATS_THAT_RECONCILE.includes(this.beats)) {
        await self.dropLostRooms();
        await driver.restore();
        self.announceRooms();
      }
      for (const { id } of this.beats > BEATS_BEFORE_JUDGING ? dead : []) {
        const roomIds = await driver.removeAll(id);
        await Promise.all([strikeOff(this.redis, id), matchMaker.stats.excludeProcess(id)]);
        this.log.warn({ process: id, rooms: roomIds.length }, "A process has stopped answering");
        await self.onLoss(roomIds);
      }
    };
    // They need the database, which must not hold up the next beat. If it is away, the count starts again.
    chores().catch(() => (this.beats = 0));
  }
}
