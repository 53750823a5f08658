import type { Client } from "@colyseus/core";
import type { MapSchema } from "@colyseus/schema";
import { identityOf } from "./guarded-room.ts";
import { CLOSED, PersonState, type User } from "./protocol/room.ts";

const MAX_CONNECTIONS_PER_USER = 4;

/** Who is in a room, through which connections, and who is expected back. */
export class Attendance {
  /** Oldest first, and never empty. */
  private readonly connections = new Map<string, Client[]>();
  private readonly awaitedUntilMs = new Map<string, number>();

  constructor(private readonly people: MapSchema<PersonState>) {}

  /** Those present, in order of arrival. */
  get users(): User[] {
    return Array.from(this.people.entries(), ([id, { name }]) => ({ id, name }));
  }

  get deserted(): boolean {
    return this.connections.size === 0 && this.awaitedUntilMs.size === 0;
  }

  isPresent(userId: string): boolean {
    return this.connections.has(userId);
  }

  hasGone(userId: string): boolean {
    return !this.isPresent(userId) && !this.awaitedUntilMs.has(userId);
  }

  arrive(client: Client): void {
    const { user } = identityOf(client);
    const connections = [...(this.connections.get(user.id) ?? []), client];
    if (connections.length > MAX_CONNECTIONS_PER_USER) {
      connections.shift()?.leave(CLOSED.tooManyTabs, "This room is open in too many of your tabs.");
    }
    this.awaitedUntilMs.delete(user.id);
    this.update(user, connections);
  }

  /** Returns whether the client had been counted. */
  depart(client: Client): boolean {
    const { user } = identityOf(client);
    const connections = this.connections.get(user.id) ?? [];
    if (!connections.includes(client)) return false;
    this.update(
      user,
      connections.filter((other) => other !== client),
    );
    return true;
  }

  expect(userId: string, untilMs: number): void {
    if (!this.isPresent(userId)) this.awaitedUntilMs.set(userId, untilMs);
  }

  /** Returns whether anyone was given up on. */
  stopWaiting(nowMs: number): boolean {
    const before = this.awaitedUntilMs.size;
    for (const [userId, untilMs] of this.awaitedUntilMs) {
      if (untilMs <= nowMs) this.awaitedUntilMs.delete(userId);
    }
    return this.awaitedUntilMs.size < before;
  }

  private update(user: User, connections: Client[]): void {
    const newest = connections.at(-1);
    if (!newest) {
      this.connections.delete(user.id);
      this.people.delete(user.id);
      return;
    }
    this.connections.set(user.id, connections);
    const person = this.people.get(user.id);
    const fields = { name: identityOf(newest).user.name, connection: newest.sessionId };
    if (person) person.assign(fields);
    else this.people.set(user.id, new PersonState(fields));
  }
}
