import type { Client } from "@colyseus/core";
import { dequal } from "dequal/lite";
import { klona } from "klona/json";
import type { z } from "zod";
import { Attendance } from "./attendance.ts";
import { chatRequest } from "./chat.ts";
import type { Dismissal } from "./dismissal.ts";
import { answerDoor } from "./door.ts";
import { GuardedRoom, identityOf } from "./guarded-room.ts";
import { announce, isListedAlike, type Listing, listingFor } from "./listing.ts";
import { CLOSED, JOIN_AGAIN, type RoomState, type User } from "./protocol/room.ts";
import { Queue } from "./queue.ts";
import type { DoorRecord, RoomRecord } from "./record.ts";
import { parse, Refusal, type RefusalCode } from "./refusal.ts";
import { Seats } from "./seats.ts";
import type { Services } from "./services.ts";
import { Talk } from "./talk.ts";
import { voiceRequest } from "./voice/request.ts";

const TIDY_EVERY_MS = 1000;
/** Not `maxClients`, which counts reservations, and would let a crowd lock the players out. */
const MAX_CONNECTIONS = 200;

export interface Opening<Record extends RoomRecord = RoomRecord> {
  services: Services;
  record: Record;
}

/** Plain data, because it may cross from another process. */
export type Admission = "admitted" | "closing" | { code: RefusalCode; message: string };

/** Who is in a room and where they sit, whatever its game. Every change to it waits its turn in one queue. */
export abstract class SeatedRoom extends GuardedRoom {
  override autoDispose = false;
  abstract override state: RoomState;
  protected seats!: Seats;
  protected attendance!: Attendance;
  protected host!: User;
  protected door!: DoorRecord;
  protected closed = false;
  protected readonly queue = new Queue();
  /** Whether each side may have a voice channel of its own. */
  protected readonly hasCrewVoice: boolean = false;
  private talk!: Talk;
  private createdAtMs = 0;
  private occupiedAtMs = Date.now();
  private listed: Listing | undefined;

  /** Called after anything about the room may have changed, just before the patch. */
  protected abstract follow(): void;
  /** Stores the room, if it is one that lasts. */
  protected abstract keep(): Promise<void>;
  /** Whether someone who is not here still has their seats. `left` is for good, as against a drop. */
  protected abstract keepsSeats(userId: string, left: boolean): boolean;
  /** Called each second that nobody is connected. */
  protected abstract onEmpty(forMs: number): void;
  /** Seats on one side share the crew channel. */
  protected abstract sideOf(seat: number): number;

  override onCreate(opening: Opening): void | Promise<void> {
    void super.onCreate(opening);
    const { record } = opening;
    this.roomId = record.id;
    this.createdAtMs = record.createdAtMs;
    this.seats = new Seats(this.state.seats);
    this.attendance = new Attendance(this.state.people);
    this.adopt(record);
    for (const userId of [record.host.id, ...this.seats.people]) this.expect(userId);
    this.clock.setInterval(() => this.tidy(), TIDY_EVERY_MS);
    this.talk = new Talk({
      ...{ clients: this.clients, seats: this.seats, attendance: this.attendance },
      hasCrewVoice: this.hasCrewVoice,
      sideOf: (seat) => this.sideOf(seat),
      iceServers: this.services.iceServers,
    });
    this.answer("chat", chatRequest, ({ user }, { text, to }) => this.talk.say(user, to, text));
    // Voice belongs to one connection, and its signals must not use up a player's moves.
    this.answerFreely("voice", (client, asked) => this.talk.answerVoice(client, parse(voiceRequest, asked)));
  }

  protected override welcome(client: Client): Promise<void> {
    if (this.clients.length > MAX_CONNECTIONS && !this.belongs(identityOf(client).user)) {
      // It filled up after the reservation. Joining again says so.
      return Promise.resolve(client.leave(JOIN_AGAIN));
    }
    this.attendance.arrive(client);
    this.talk.catchUp(client);
    return this.followPeople();
  }

  override onDrop(client: Client): void {
    if (this.closed) return;
    super.onDrop(client);
    this.talk.hangUp(client);
    if (!this.attendance.depart(client)) return;
    this.expect(identityOf(client).user.id);
    void this.followPeople();
  }

  override onLeave(client: Client): void {
    this.talk.hangUp(client);
    if (this.attendance.depart(client)) void this.followPeople(identityOf(client).user.id);
  }

  /** This and `close` are public so that any process can call them through the matchmaker. */
  async admit(user: User, password: string | undefined): Promise<Admission> {
    const belongs = this.belongs(user);
    if (!belongs && this.clients.length >= MAX_CONNECTIONS)
      return { code: "full", message: "That room is full." };
    try {
      await answerDoor(this.door, { user, belongs, password }, this.services.passwords);
    } catch (error) {
      if (error instanceof Refusal) return { code: error.code, message: error.message };
      throw error;
    }
    this.occupiedAtMs = Date.now();
    return this.closed ? "closing" : "admitted";
  }

  /** What is under way finishes first. Nothing is stored afterwards. */
  async close(code: number = CLOSED.roomDeleted): Promise<void> {
    await this.queue.run(() => (this.closed = true));
    await this.shut(code);
  }

  /** It does not wait for the queue, where a write may hang: the database refuses whatever is still under way. */
  override evict(): Promise<void> {
    this.closed = true;
    return super.evict();
  }

  override refresh(): void {
    super.refresh();
    this.listed = undefined;
    void this.followPeople();
  }

  protected override dismiss(dismissal: Dismissal): void {
    super.dismiss(dismissal);
    this.talk.heed(dismissal);
  }

  protected record(): RoomRecord {
    const { name, phase, options } = this.state;
    return {
      id: this.roomId,
      game: this.roomName,
      name,
      createdAtMs: this.createdAtMs,
      host: this.host,
      phase,
      options: JSON.parse(options) as RoomRecord["options"],
      seats: this.seats.records,
      door: klona(this.door),
    };
  }

  protected adopt({ name, host, phase, options, seats, door }: RoomRecord): void {
    this.state.assign({ name, phase, options: JSON.stringify(options) });
    this.seats.adopt(seats);
    this.host = host;
    this.door = door;
  }

  protected listing(): Listing {
    return listingFor(this.record(), this.attendance.users);
  }

  /** Answers a request that changes the room. A refusal or a failed write leaves everything as it was. */
  protected change<Payload>(
    name: string,
    shape: z.ZodType<Payload>,
    handle: (user: User, payload: Payload) => unknown,
  ): void {
    this.answer(name, shape, ({ user }, payload) => this.inTurn(() => handle(user, payload)));
  }

  protected inTurn<Result>(alter: () => Result | Promise<Result>): Promise<Result> {
    return this.inTurnAtomically(async () => {
      const before = this.record();
      try {
        const result = await alter();
        await this.keep();
        return result;
      } catch (error) {
        this.recover(before);
        throw error;
      }
    });
  }

  /** For a change that stores itself, and touches nothing if it fails. It is spared a copy of the room. */
  protected inTurnAtomically<Result>(alter: () => Promise<Result>): Promise<Result> {
    return this.queue.run(async () => {
      if (this.closed) throw new Refusal("not_found", "This room has closed.");
      try {
        return await alter();
      } finally {
        this.settle();
      }
    });
  }

  protected recover(before: RoomRecord): void {
    this.adopt(before);
  }

  /** Brings everything in line after a change, and patches at once: a request resolves after its patch. */
  protected settle(): void {
    if (this.closed) return;
    const { attendance, door, state } = this;
    for (const seat of this.seats.all) {
      seat.away = seat.holder === "person" && !attendance.isPresent(seat.userId);
      seat.gone = seat.away && attendance.hasGone(seat.userId);
    }
    state.hostId = this.host.id;
    state.hidden = door.hidden;
    state.locked = door.locked;
    state.password = door.passwordHash !== null;
    this.follow();
    this.talk.follow();
    this.updateListing();
    this.broadcastPatch();
  }

  protected expect(userId: string): void {
    this.attendance.expect(userId, Date.now() + this.services.graceMs);
  }

  /** Nobody asked for these changes, so they stand even if they cannot be stored yet. */
  protected followPeople(leaverId?: string): Promise<void> {
    const { attendance, seats } = this;
    const followed = this.queue.run(async () => {
      if (this.closed) return;
      for (const userId of seats.people) {
        if (attendance.hasGone(userId) && !this.keepsSeats(userId, userId === leaverId))
          seats.release(userId);
      }
      for (const user of attendance.users) {
        seats.rename(user);
        for (const seat of seats.heldBy(user.id)) seats.at(seat).covered = false;
        if (user.id === this.host.id) this.host = user;
      }
      if (attendance.hasGone(this.host.id)) this.host = this.heir() ?? this.host;
      await this.keep().finally(() => this.settle());
    });
    return followed.catch((error: unknown) => this.services.logError(error, this.roomId));
  }

  /** A spectator does not inherit a game that other people are in the middle of. */
  protected mayInherit({ id }: User): boolean {
    const { people } = this.seats;
    return people.includes(id) || people.length === 0 || this.state.phase === "waiting";
  }

  protected get emptyForMs(): number {
    return this.clients.length > 0 ? 0 : Date.now() - this.occupiedAtMs;
  }

  private heir(): User | undefined {
    const heirs = this.attendance.users.filter((user) => this.mayInherit(user));
    return heirs.find(({ id }) => this.seats.people.includes(id)) ?? heirs[0];
  }

  private belongs({ id }: User): boolean {
    return this.listing().members.includes(id);
  }

  private tidy(): void {
    const nowMs = Date.now();
    if (this.attendance.stopWaiting(nowMs)) void this.followPeople();
    if (this.clients.length > 0) this.occupiedAtMs = nowMs;
    else if (!this.closed) this.onEmpty(this.emptyForMs);
  }

  private updateListing(): void {
    const listing = this.listing();
    const minor = this.listed !== undefined && isListedAlike(listing, this.listed);
    if (minor && dequal(listing.room.asked, this.listed?.room.asked)) return;
    announce({ kind: "changed", listing, minor });
    this.listed = listing;
    this.setMetadata({ listing }).catch((error: unknown) => this.services.logError(error, this.roomId));
  }
}
