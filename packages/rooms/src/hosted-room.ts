import type { Client } from "@colyseus/core";
import type { Setup } from "@wardroom/games";
import { LEVELS } from "@wardroom/physics";
import { z } from "zod";
import { Allowance } from "./allowance.ts";
import { remember, roomPassword } from "./door.ts";
import { identityOf } from "./guarded-room.ts";
import { CLOSED, MAX_NAME_LENGTH, type RoomMessages, type User } from "./protocol/room.ts";
import type { RoomRecord, SeatRecord } from "./record.ts";
import { Refusal, type Verdict, verdictOf } from "./refusal.ts";
import { type Opening, SeatedRoom } from "./seated-room.ts";
import { lineOfText, roomName } from "./text.ts";

/** Each costs a hash, on the threads that also flush moves to the disk. */
const PASSWORD_BURST = 5;
const PASSWORDS_PER_SECOND = 0.1;

export const seatRequest = z.object({ seat: z.int() });
const sitRequest = seatRequest.extend({
  name: lineOfText("A name", MAX_NAME_LENGTH).optional(),
  from: z.int().optional(),
});
const botRequest = seatRequest.extend({ level: z.enum(LEVELS).default("normal") });
const userRequest = z.object({ userId: z.string() });
const setupRequest = z.strictObject({ seats: z.unknown().optional(), options: z.unknown().optional() });
const doorRequest = z.strictObject({
  name: roomName.optional(),
  hidden: z.boolean().optional(),
  locked: z.boolean().optional(),
  password: roomPassword.optional(),
});

export type SetupRequest = z.output<typeof setupRequest>;

/** What goes along when a room moves on to another game. */
export interface Company extends Pick<RoomRecord, "name" | "phase" | "door"> {
  /** The seats that people hold, and the ids of everyone who is here. */
  people: SeatRecord[];
  present: string[];
}

/** The requests that every game's room answers: taking seats, and the host's powers. */
export abstract class HostedRoom extends SeatedRoom {
  /** Whether one user may hold several seats, for people who share a device. */
  protected abstract readonly hotseat: boolean;
  /** Starts a game with the seats as they are. */
  protected abstract start(): void | Promise<void>;
  protected abstract parseSetup(asked: SetupRequest): Setup;
  /** Throws a `Refusal` if the game does not let this user take this seat now. */
  protected abstract checkSeat(user: User, seat: number): void;
  /** Whether no seat can change hands any more. */
  protected abstract get seatsAreFinal(): boolean;

  private startsOnceGathered = false;
  private readonly newPasswords = new Allowance(PASSWORD_BURST, PASSWORDS_PER_SECOND);

  override onCreate(opening: Opening): void | Promise<void> {
    void super.onCreate(opening);
    this.change("sit", sitRequest, (user, request) => this.sit(user, request));
    this.change("stand", seatRequest, (user, { seat }) => this.stand(user, seat));

    this.power("addBot", "add a bot", botRequest, ({ seat, level }) => {
      this.checkSeatsOpen();
      this.pullUpChair(seat);
      this.seats.addBot(seat, level);
    });
    this.power("start", "start the game", z.unknown(), () => {
      if (this.state.phase === "playing") throw new Refusal("forbidden", "The game has already started.");
      return this.start();
    });
    this.power("setUp", "change the game", setupRequest, (asked) => {
      this.checkSetupOpen();
      return this.setUp({ options: this.record().options, ...asked });
    });
    this.power("swapSeats", "move players", z.object({ from: z.int(), to: z.int() }), ({ from, to }) => {
      this.checkSetupOpen();
      this.seats.swap(from, to);
    });
    this.power("configure", "change the room", doorRequest, (asked) => this.configure(asked));
    this.power("remove", "remove people", userRequest, ({ userId }) => this.remove(userId));
    this.power("makeHost", "hand the room on", userRequest, ({ userId }) => {
      const heir = this.attendance.users.find(({ id }) => id === userId);
      if (!heir) throw new Refusal("invalid", "The new host must be in the room.");
      this.host = heir;
    });
  }

  /** This and the next three are public so that any process can call them through the matchmaker. */
  startOnceGathered(): void {
    this.startsOnceGathered = true;
  }

  /** The host's invitation opens the door. It gives the room as the invitation names it. */
  invite(from: User, userId: string): Promise<Verdict<Pick<RoomRecord, "name" | "game">>> {
    return verdictOf(() =>
      this.inTurn(() => {
        const { door, attendance } = this;
        const hosting = from.id === this.host.id;
        if (!hosting && !attendance.isPresent(from.id) && !this.seats.people.includes(from.id))
          throw new Refusal("forbidden", "Only someone who is in a room can invite to it.");
        if (attendance.isPresent(userId)) throw new Refusal("invalid", "They are here already.");
        if (door.removed.includes(userId)) throw new Refusal("forbidden", "The host has removed them.");
        if (door.locked) this.checkHost(from, "invite to a locked room");
        if (hosting && (door.locked || door.passwordHash !== null)) remember(door.admitted, userId);
        return { name: this.state.name, game: this.roomName };
      }),
    );
  }

  company(asker: User): Promise<Verdict<Company>> {
    return verdictOf(() => {
      this.checkHost(asker, "take the room to another game");
      const { name, phase, seats, door } = this.record();
      if (!this.mayBeLeft) throw new Refusal("forbidden", "This match is rated. Finish it first.");
      const people = seats.filter(({ holder }) => holder === "person");
      return { name, phase, door, people, present: this.attendance.users.map(({ id }) => id) };
    });
  }

  leadTo(id: string): void {
    this.broadcast("movedOn", { id } satisfies RoomMessages["movedOn"]);
  }

  protected override async welcome(client: Client): Promise<void> {
    await super.welcome(client);
    if (!this.startsOnceGathered || !this.seats.people.every((id) => this.attendance.isPresent(id))) return;
    this.startsOnceGathered = false;
    // If it fails, the host still has the button.
    void this.inTurn(() => (this.state.phase === "waiting" ? this.start() : undefined)).catch(
      (error: unknown) => this.closed || this.services.logError(error, this.roomId),
    );
  }

  /** Only after the removal is stored, and before the next patch. */
  protected override settle(): void {
    for (const client of [...this.clients]) {
      if (this.door.removed.includes(identityOf(client).user.id)) client.leave(CLOSED.removed);
    }
    super.settle();
  }

  protected setUp(asked: SetupRequest): void | Promise<void> {
    this.arrange(this.parseSetup({ seats: this.seats.all.length, ...asked }));
  }

  protected arrange({ seats, options }: Setup): void {
    this.seats.resize(seats);
    this.state.options = JSON.stringify(options);
  }

  /** Whether it is too late for the host to change the game or move players. */
  protected get setupIsFinal(): boolean {
    return this.state.phase !== "waiting";
  }

  /** Whether the host may take everyone on to another game now. */
  protected get mayBeLeft(): boolean {
    return true;
  }

  /** Whether one more seat may be added by taking it. */
  protected hasSpareChair(): boolean {
    return false;
  }

  protected checkSeatsOpen(): void {
    if (this.seatsAreFinal) throw new Refusal("forbidden", "The game is over.");
  }

  protected checkPlayer(user: User, action: string): void {
    if (user.id === this.host.id || this.seats.people.includes(user.id)) return;
    throw new Refusal("forbidden", `Only players and the host can ${action}.`);
  }

  private power<Payload>(
    name: string,
    action: string,
    shape: z.ZodType<Payload>,
    use: (payload: Payload) => unknown,
  ): void {
    this.change(name, shape, (user, payload) => {
      this.checkHost(user, action);
      return use(payload);
    });
  }

  private pullUpChair(seat: number): void {
    if (seat !== this.seats.all.length || !this.hasSpareChair()) return;
    this.arrange(this.parseSetup({ seats: seat + 1, options: this.record().options }));
  }

  private sit(user: User, { seat, name = "", from }: z.output<typeof sitRequest>): void {
    this.pullUpChair(seat);
    this.seats.at(seat);
    this.checkSeatsOpen();
    this.checkSeat(user, seat);
    if (!this.hotseat) this.seats.release(user.id);
    else if (from !== undefined) this.stand(user, from);
    this.seats.sit(user, seat, this.hotseat ? name : "");
  }

  private stand(user: User, seat: number): void {
    const { holder, userId } = this.seats.at(seat);
    this.checkSeatsOpen();
    if (holder === "bot") this.checkHost(user, "remove a bot");
    else if (userId !== user.id) throw new Refusal("forbidden", "That is not your seat.");
    this.seats.clear(seat);
  }

  private async configure({ name, password, ...flags }: z.output<typeof doorRequest>): Promise<void> {
    const { door, services } = this;
    if (password && !this.newPasswords.spend())
      throw new Refusal("too_many", "The password has been changed too often. Wait a moment, and try again.");
    if (password !== undefined) door.passwordHash = password ? await services.passwords.hash(password) : null;
    // Those who are inside can come back, and nobody else is let by any longer.
    if (password || flags.locked) door.admitted = this.attendance.users.map(({ id }) => id);
    door.hidden = flags.hidden ?? door.hidden;
    door.locked = flags.locked ?? door.locked;
    this.state.name = name ?? this.state.name;
  }

  private remove(userId: string): void {
    if (userId === this.host.id) throw new Refusal("invalid", "You cannot remove yourself.");
    const seated = this.seats.people.includes(userId);
    if (!seated && !this.attendance.isPresent(userId))
      throw new Refusal("invalid", "That person is not in the room.");
    if (!this.seatsAreFinal) this.seats.release(userId);
    remember(this.door.removed, userId);
  }

  protected checkHost(user: User, action: string): void {
    if (user.id !== this.host.id) throw new Refusal("forbidden", `Only the host can ${action}.`);
  }

  private checkSetupOpen(): void {
    if (this.setupIsFinal) throw new Refusal("forbidden", "That can only be done before the start.");
  }
}
