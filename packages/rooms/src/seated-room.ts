import type { Client } from "@colyseus/core";
import { LEVELS } from "@wardroom/physics";
import { z } from "zod";
import { Attendance } from "./attendance.ts";
import { Chat, chatRequest } from "./chat.ts";
import { GuardedRoom, identityOf } from "./guarded-room.ts";
import { announce } from "./listing.ts";
import { type Channel, CLOSED, type RoomState, type RoomSummary, type User } from "./protocol/room.ts";
import { Refusal } from "./refusal.ts";
import { Seats } from "./seats.ts";
import type { Services } from "./services.ts";

const TIDY_EVERY_MS = 1000;

export interface RoomSetup<Options> {
  services: Services;
  name: string;
  host: User;
  seats: number;
  options: Options;
}

const seatRequest = z.object({ seat: z.int() });
const botRequest = seatRequest.extend({ level: z.enum(LEVELS).default("normal") });

/** Seats, spectators, chat and the host: all that a room needs whatever its game. */
export abstract class SeatedRoom<Options> extends GuardedRoom {
  override maxClients = 200;
  override autoDispose = false;
  abstract override state: RoomState;
  protected seats!: Seats;
  protected attendance!: Attendance;
  private readonly chat = new Chat(this.clients);
  private readonly createdAtMs = Date.now();
  private host!: User;
  private occupiedAtMs = Date.now();
  private listed = "";
  private closed = false;

  /** Starts a game with the seats as they are. */
  protected abstract start(): void;
  /** Called after anything about the seats or their holders may have changed. */
  protected abstract followSeats(): void;
  /** Throws a `Refusal` if the game does not let this user take this seat now. */
  protected abstract checkSeat(user: User, seat: number): void;
  /** Seats on one side share the crew channel. */
  protected abstract sideOf(seat: number): number;

  override onCreate(setup: RoomSetup<Options>): void {
    super.onCreate(setup);
    this.state.name = setup.name;
    this.seats = new Seats(this.state.seats, setup.seats);
    this.attendance = new Attendance(this.state.people);
    this.makeHost(setup.host);
    this.attendance.expect(setup.host.id, Date.now() + this.services.graceMs);
    this.clock.setInterval(() => this.tidy(), TIDY_EVERY_MS);
    this.answerRequests();
    this.updateListing();
  }

  override onJoin(client: Client): void {
    this.attendance.arrive(client);
    this.chat.catchUp(client);
    this.settle();
  }

  protected override onReturn(client: Client): void {
    this.onJoin(client);
  }

  override onDrop(client: Client): void {
    if (this.closed) return;
    super.onDrop(client);
    if (!this.attendance.depart(client)) return;
    this.attendance.expect(identityOf(client).user.id, Date.now() + this.services.graceMs);
    this.settle();
  }

  override onLeave(client: Client): void {
    if (this.attendance.depart(client)) this.settle();
  }

  override onDispose(): void {
    this.closed = true;
    announce({ kind: "closed", id: this.roomId });
  }

  /** Public so that any process can call it through the matchmaker. */
  async close(code: number = CLOSED.roomDeleted): Promise<void> {
    this.closed = true;
    await this.disconnect(code);
  }

  /** Brings everything in line after a change, and patches at once: a request resolves after its patch. */
  protected settle(): void {
    if (this.closed) return;
    const { attendance } = this;
    this.seats.all.forEach((seat, number) => {
      if (seat.holder !== "person") return;
      seat.away = !attendance.isPresent(seat.userId);
      if (this.state.phase !== "playing" && attendance.hasGone(seat.userId)) this.seats.clear(number);
    });
    if (attendance.hasGone(this.host.id)) this.makeHost(attendance.users[0] ?? this.host);
    this.followSeats();
    this.updateListing();
    this.broadcastPatch();
  }

  /** Like `answer`, for a request that changes the room. */
  protected change<Payload>(
    name: string,
    shape: z.ZodType<Payload>,
    handle: (user: User, payload: Payload) => void,
  ): void {
    this.answer(name, shape, ({ user }, payload) => {
      handle(user, payload);
      this.settle();
    });
  }

  private answerRequests(): void {
    this.change("sit", seatRequest, (user, { seat }) => {
      this.seats.at(seat);
      this.checkSeat(user, seat);
      this.seats.sit(user, seat);
    });
    this.change("stand", seatRequest, (user, { seat }) => {
      const { holder, userId } = this.seats.at(seat);
      if (holder === "bot") this.checkHost(user, "remove a bot");
      else if (userId !== user.id) throw new Refusal("forbidden", "That is not your seat.");
      this.seats.clear(seat);
    });
    this.change("addBot", botRequest, (user, { seat, level }) => {
      this.checkHost(user, "add a bot");
      this.seats.addBot(seat, level);
    });
    this.change("start", z.unknown(), (user) => {
      this.checkHost(user, "start the game");
      if (this.state.phase === "playing") throw new Refusal("forbidden", "The game has already started.");
      this.start();
    });
    this.answer("chat", chatRequest, ({ user }, { text, to }) => {
      this.chat.say(user, to, text, this.audienceOf(user, to));
    });
  }

  private audienceOf(user: User, channel: Channel): Set<string> | "everyone" {
    if (channel === "room") return "everyone";
    const own = this.seats.heldBy(user.id);
    if (own === undefined) throw new Refusal("forbidden", "Take a seat to talk to a crew.");
    const crew = this.seats.all.filter((_, seat) => this.sideOf(seat) === this.sideOf(own));
    return new Set(crew.map((seat) => seat.userId));
  }

  private checkHost(user: User, action: string): void {
    if (user.id !== this.host.id) throw new Refusal("forbidden", `Only the host can ${action}.`);
  }

  private makeHost(user: User): void {
    this.host = user;
    this.state.hostId = user.id;
  }

  private tidy(): void {
    const nowMs = Date.now();
    if (this.attendance.stopWaiting(nowMs)) this.settle();
    if (this.clients.length > 0) this.occupiedAtMs = nowMs;
    if (!this.attendance.deserted) return;
    const abandoned =
      this.state.phase !== "waiting" && !this.seats.all.some((seat) => seat.holder === "person");
    if (abandoned || nowMs - this.occupiedAtMs > this.services.emptyRoomMs) void this.close();
  }

  private updateListing(): void {
    const summary: RoomSummary = {
      id: this.roomId,
      game: this.roomName,
      name: this.state.name,
      host: this.host,
      phase: this.state.phase,
      seats: this.seats.all.map(({ holder, userId, name }) => ({ holder, userId, name })),
      spectators: this.attendance.users.filter(({ id }) => this.seats.heldBy(id) === undefined).length,
      createdAtMs: this.createdAtMs,
    };
    const listed = JSON.stringify(summary);
    if (listed === this.listed) return;
    this.listed = listed;
    this.setMetadata({ summary }).catch((error: unknown) => this.services.logError(error, this.roomId));
    announce({ kind: "changed", room: summary });
  }
}
