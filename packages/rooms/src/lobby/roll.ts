import { matchMaker } from "@colyseus/core";
import type { Crowd } from "../protocol/lobby.ts";
import type { User } from "../protocol/room.ts";

export const ROLL_TOPIC = "wardroom:roll";
/** A new lobby asks every room to answer again. */
export const ROLL_CALL_TOPIC = "wardroom:roll-call";

/** Rooms repeat themselves, so that the people of a process that died drop off the roll. */
const REPEAT_MS = 30_000;
const FORGET_MS = 2.5 * REPEAT_MS;

/** Everyone who is in one room. */
export interface RollAnswer {
  roomId: string;
  game: string | null;
  users: User[];
}

/** One room's side of the roll. It speaks only when it has news, or is due to repeat itself. */
export class RollClerk {
  private said = "";
  private saidAtMs = 0;

  answer(answer: RollAnswer, nowMs: number): void {
    const saying = answer.users.map(({ id, name }) => id + name).join();
    if (saying === this.said && (saying === "" || nowMs - this.saidAtMs < REPEAT_MS)) return;
    [this.said, this.saidAtMs] = [saying, nowMs];
    void matchMaker.presence.publish(ROLL_TOPIC, answer);
  }

  repeatSoon(): void {
    this.saidAtMs = 0;
  }
}

/** Who is online, in all rooms of all processes. */
export class Roll {
  private readonly answers = new Map<string, RollAnswer & { heardAtMs: number }>();

  hear(answer: RollAnswer, nowMs: number): void {
    if (answer.users.length === 0) this.answers.delete(answer.roomId);
    else this.answers.set(answer.roomId, { ...answer, heardAtMs: nowMs });
  }

  /** Those who are only in the lobby come first. */
  people(nowMs: number): Crowd["people"] {
    const people = new Map<string, Crowd["people"][number]>();
    for (const { roomId, game, users, heardAtMs } of this.answers.values()) {
      if (nowMs - heardAtMs > FORGET_MS) this.answers.delete(roomId);
      else
        for (const user of users) people.set(user.id, { ...user, game: people.get(user.id)?.game ?? game });
    }
    return [...people.values()].sort((a, b) => Number(a.game !== null) - Number(b.game !== null));
  }
}
