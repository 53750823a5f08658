import type { LobbyMessages } from "../protocol/lobby.ts";
import type { User } from "../protocol/room.ts";

/** Fewer would only play bots, which needs no waiting. */
const FEWEST_PEOPLE = 2;

export interface Party {
  game: string;
  users: User[];
}

interface Seeker {
  user: User;
  game: string;
  wanted: number;
  sinceMs: number;
}

/** Who waits for a quick match, in order of arrival. A user waits for one game at a time. */
export class Seekers {
  private readonly seekers = new Map<string, Seeker>();

  /** `patienceMs` is how long enough people wait for a full game, before bots take the other seats. */
  constructor(private readonly patienceMs: number) {}

  add(seeker: Seeker): void {
    if (this.seekers.get(seeker.user.id)?.game === seeker.game) return;
    this.remove(seeker.user.id);
    this.seekers.set(seeker.user.id, seeker);
  }

  remove(userId: string): boolean {
    return this.seekers.delete(userId);
  }

  /** Takes out everyone who has waited long enough, or who makes a full game. */
  takeParties(nowMs: number): Party[] {
    return [...this.lines()].flatMap(([game, line]) => {
      const parties: Party[] = [];
      const isReady = (last = line[FEWEST_PEOPLE - 1]): boolean =>
        last !== undefined && (line.length >= last.wanted || nowMs - last.sinceMs >= this.patienceMs);
      while (isReady()) {
        const users = line.splice(0, line[0]?.wanted).map(({ user }) => user);
        for (const { id } of users) this.remove(id);
        parties.push({ game, users });
      }
      return parties;
    });
  }

  /** What each user is told, counted once for all of them. */
  news(): (userId: string) => LobbyMessages["seeks"] {
    const waiting = Object.fromEntries(Array.from(this.lines(), ([game, line]) => [game, line.length]));
    return (userId) => {
      const own = this.seekers.get(userId);
      return {
        waiting,
        own: own ? { game: own.game, wanted: own.wanted, waiting: waiting[own.game] ?? 0 } : null,
      };
    };
  }

  private lines(): Map<string, Seeker[]> {
    const lines = new Map<string, Seeker[]>();
    for (const seeker of this.seekers.values())
      lines.set(seeker.game, [...(lines.get(seeker.game) ?? []), seeker]);
    return lines;
  }
}
